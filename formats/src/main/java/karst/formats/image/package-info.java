/** Maps as images: PNG, which is read and written, and SVG, which is only written. */
@NullMarked
package karst.formats.image;

import org.jspecify.annotations.NullMarked;
