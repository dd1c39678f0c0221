/** Runs each student's submission with a teacher's tests or runner, and compares it with a solution. */
@NullMarked
package karst.classroom.grade;

import org.jspecify.annotations.NullMarked;
