/** Shows a program's worlds in the terminal. */
@NullMarked
package karst.runner.terminal;

import org.jspecify.annotations.NullMarked;
