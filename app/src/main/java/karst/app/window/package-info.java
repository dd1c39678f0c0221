/** The game in a window. */
@NullMarked
package karst.app.window;

import org.jspecify.annotations.NullMarked;
