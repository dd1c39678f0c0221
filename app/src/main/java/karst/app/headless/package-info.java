/** Steps a program's world without a window, and reports on it. */
@NullMarked
package karst.app.headless;

import org.jspecify.annotations.NullMarked;
