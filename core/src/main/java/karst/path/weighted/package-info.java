/** A* and Dijkstra's algorithm, cell by cell: the engine for terrain costs. */
@NullMarked
package karst.path.weighted;

import org.jspecify.annotations.NullMarked;
