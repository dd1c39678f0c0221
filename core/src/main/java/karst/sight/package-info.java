/** Field of view: what can be seen from a cell, by symmetric shadowcasting. */
@NullMarked
package karst.sight;

import org.jspecify.annotations.NullMarked;
