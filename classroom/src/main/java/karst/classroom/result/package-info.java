/** What grading finds out about one submission, as values that a child JVM can send. */
@NullMarked
package karst.classroom.result;

import org.jspecify.annotations.NullMarked;
