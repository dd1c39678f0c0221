/** Karst's own binary map format, {@code .karst}. */
@NullMarked
package karst.formats.binary;

import org.jspecify.annotations.NullMarked;
