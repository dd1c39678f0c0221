/** {@code karst graph}: graph algorithms on an edge list, as tables and pictures. */
@NullMarked
package karst.app.graph;

import org.jspecify.annotations.NullMarked;
