/** Runs a teacher's runner with each student's submission, and compares it with a solution. */
@NullMarked
package karst.classroom.grade;

import org.jspecify.annotations.NullMarked;
