package karst.formats;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import karst.maze.Cell;

/** Where a {@link TextMap} has its start and its goal. */
final class Marks {
    static final char START = 'S';
    static final char GOAL = 'G';

    /** A mark that was seen more than once has an empty value. */
    private final Map<Character, Optional<Cell>> places = new HashMap<>();

    /** Tells whether a line of the file has any. */
    static boolean areIn(String line) {
        return line.indexOf(START) >= 0 || line.indexOf(GOAL) >= 0;
    }

    /** Notes those in a line of the file. */
    void read(String line, int row) {
        for (int col = 0; col < line.length(); col++) {
            char symbol = line.charAt(col);
            if (symbol == START || symbol == GOAL) {
                places.merge(symbol, Optional.of(new Cell(row, col)), (first, again) -> Optional.empty());
            }
        }
    }

    /** Returns the cell that has a mark, if just one does. */
    Optional<Cell> only(char mark) {
        return places.getOrDefault(mark, Optional.empty());
    }
}
