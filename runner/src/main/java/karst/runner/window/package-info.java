/** Runs a program with its worlds in windows. */
@NullMarked
package karst.runner.window;

import org.jspecify.annotations.NullMarked;
