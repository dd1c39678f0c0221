/**
 * Maps in text: drawings with a character for each cell, and tables. Reading takes three steps. A {@code TextLayout}
 * says how lines are cut into cells. A first pass counts the symbols and measures the rows, from which a {@code Legend}
 * is chosen that says what each symbol means. A second pass builds the map.
 */
@NullMarked
package karst.formats.text;

import org.jspecify.annotations.NullMarked;
