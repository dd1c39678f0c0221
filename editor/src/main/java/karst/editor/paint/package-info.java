/** Paints the model: cells at any level of detail, terrain, fields, expanded cells and the route. */
@NullMarked
package karst.editor.paint;

import org.jspecify.annotations.NullMarked;
