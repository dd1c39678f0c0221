/** Shows a program's worlds in windows. */
@NullMarked
package karst.runner.window;

import org.jspecify.annotations.NullMarked;
