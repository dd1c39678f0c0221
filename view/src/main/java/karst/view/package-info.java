/** What every window and picture shares: the canvas, the theme, sprites, and drawing to SVG or PNG. */
@NullMarked
package karst.view;

import org.jspecify.annotations.NullMarked;
