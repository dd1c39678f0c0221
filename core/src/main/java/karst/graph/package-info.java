/** Weighted graphs and their algorithms, and the search of a graph that the caller defines. */
@NullMarked
package karst.graph;

import org.jspecify.annotations.NullMarked;
