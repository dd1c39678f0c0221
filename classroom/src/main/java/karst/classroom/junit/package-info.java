/**
 * Finds a teacher's JUnit 4 and 5 tests and their points in source files, and runs one test at a time. JUnit itself is
 * on the class path only of the child JVMs that do so.
 */
@NullMarked
package karst.classroom.junit;

import org.jspecify.annotations.NullMarked;
