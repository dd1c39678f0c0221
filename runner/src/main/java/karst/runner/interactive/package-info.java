/** Runs a program for a user who watches it, and compiles and starts it again at each reset. */
@NullMarked
package karst.runner.interactive;

import org.jspecify.annotations.NullMarked;
