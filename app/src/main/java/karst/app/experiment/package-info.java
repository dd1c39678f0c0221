/** Repeats a program over seeds and parameters, and writes down what is in its world at every step. */
@NullMarked
package karst.app.experiment;

import org.jspecify.annotations.NullMarked;
