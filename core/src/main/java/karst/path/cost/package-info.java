/** Terrain costs, stored in pages and read as one mover pays them. */
@NullMarked
package karst.path.cost;

import org.jspecify.annotations.NullMarked;
