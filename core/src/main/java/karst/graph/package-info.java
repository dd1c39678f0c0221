/** Weighted graphs and Dijkstra's algorithm. */
@NullMarked
package karst.graph;

import org.jspecify.annotations.NullMarked;
