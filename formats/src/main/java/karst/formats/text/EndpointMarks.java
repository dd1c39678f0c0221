package karst.formats.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import karst.formats.map.MapData;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/** Finds the start and the goal of a text map: the cells marked {@code S} and {@code G}. */
final class EndpointMarks {
    private static final char START = 'S';
    private static final char GOAL = 'G';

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

    /** Returns the map with each of the two that was marked exactly once. */
    MapData addTo(MapData map) {
        return map.withEndpoints(only(START), only(GOAL));
    }

    private @Nullable Cell only(char mark) {
        return places.getOrDefault(mark, Optional.empty()).orElse(null);
    }
}
