/** {@code karst graph}: Dijkstra on an edge list. */
@NullMarked
package karst.app.graph;

import org.jspecify.annotations.NullMarked;
