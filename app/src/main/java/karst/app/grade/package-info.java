/** Runs a teacher's runner with each student's submission, and compares it with a solution. */
@NullMarked
package karst.app.grade;

import org.jspecify.annotations.NullMarked;
