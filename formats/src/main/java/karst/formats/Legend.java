package karst.formats;

import java.util.BitSet;

/**
 * The characters with which a format draws cells.
 *
 * @param open those of open cells
 * @param walls those of walls
 * @param description both in words, for a message
 */
record Legend(String open, String walls, String description) {

    /** Returns the columns of the walls in the row that the file has just given. */
    BitSet wallsIn(String row, TextFile file) throws FormatException {
        BitSet found = new BitSet(row.length());
        for (int col = 0; col < row.length(); col++) {
            char symbol = row.charAt(col);
            if (walls.indexOf(symbol) >= 0) {
                found.set(col);
            } else if (open.indexOf(symbol) < 0) {
                String shown = FormatException.quote(Character.toString(row.codePointAt(col)));
                throw file.error(shown + " in column " + col + " is not a cell: " + description);
            }
        }
        return found;
    }
}
