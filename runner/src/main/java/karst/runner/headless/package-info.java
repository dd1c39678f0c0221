/** Steps a program's world without a window, under a timeout, and reports how it ends or fails. */
@NullMarked
package karst.runner.headless;

import org.jspecify.annotations.NullMarked;
