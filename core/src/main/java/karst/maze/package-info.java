/** Grids of open and blocked cells. Cells are {@code (row, col)}, sizes {@code (width, height)}; row 0 is north. */
@NullMarked
package karst.maze;

import org.jspecify.annotations.NullMarked;
