package karst.formats.movingai;

import static karst.formats.file.InvalidFileException.quote;

import java.util.BitSet;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;

/**
 * The characters with which a format draws cells.
 *
 * @param open those of open cells
 * @param walls those of walls
 * @param description both in words, for a message
 */
record CellSymbols(String open, String walls, String description) {

    /** Returns the columns of the walls in the row that the file has just given. */
    BitSet wallsIn(String row, LineReader file) throws InvalidFileException {
        BitSet found = new BitSet(row.length());
        for (int col = 0; col < row.length(); col++) {
            char symbol = row.charAt(col);
            if (walls.indexOf(symbol) >= 0) {
                found.set(col);
            } else if (open.indexOf(symbol) < 0) {
                String shown = quote(Character.toString(row.codePointAt(col)));
                throw file.error(shown + " in column " + col + " is not a cell: " + description);
            }
        }
        return found;
    }
}
