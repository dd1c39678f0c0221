/** What every engine shares: the mover's view of the maze, its connected regions, steps, and paths as results. */
@NullMarked
package karst.path.grid;

import org.jspecify.annotations.NullMarked;
