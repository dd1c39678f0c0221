/** Repeats a program over seeds and parameters, and records what is in its world at every step. */
@NullMarked
package karst.classroom.experiment;

import org.jspecify.annotations.NullMarked;
