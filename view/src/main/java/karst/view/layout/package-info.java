/** Finds places in a plane for the vertices of a graph. */
@NullMarked
package karst.view.layout;

import org.jspecify.annotations.NullMarked;
