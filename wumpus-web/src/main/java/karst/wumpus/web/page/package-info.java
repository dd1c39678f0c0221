/** Draws the view model as HTML and SVG. */
@NullMarked
package karst.wumpus.web.page;

import org.jspecify.annotations.NullMarked;
