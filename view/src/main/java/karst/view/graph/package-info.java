/**
 * Pictures of graphs. A {@link karst.view.graph.GraphDrawing} says what to show, and picks the picture that suits its
 * size.
 */
@NullMarked
package karst.view.graph;

import org.jspecify.annotations.NullMarked;
