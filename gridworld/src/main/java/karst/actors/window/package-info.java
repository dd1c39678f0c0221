/** The window on a world. Not an API. */
@NullMarked
package karst.actors.window;

import org.jspecify.annotations.NullMarked;
