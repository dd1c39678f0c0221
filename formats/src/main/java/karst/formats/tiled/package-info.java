/** Maps of the Tiled editor. Its XML and JSON forms are parsed into one model, which then makes the maze. */
@NullMarked
package karst.formats.tiled;

import org.jspecify.annotations.NullMarked;
