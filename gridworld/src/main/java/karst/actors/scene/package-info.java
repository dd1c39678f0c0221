/** A world as it looks at one moment, for the window and for files. Not an API. */
@NullMarked
package karst.actors.scene;

import org.jspecify.annotations.NullMarked;
