/** Maps drawn in plain text, a character for each cell. */
@NullMarked
package karst.formats.text;

import org.jspecify.annotations.NullMarked;
