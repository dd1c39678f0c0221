package karst.formats.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts the symbols of a text map, and notes where each is first seen. Blanks at the end of a row do not count. */
final class SymbolCensus {
    private final SymbolTable table;
    private final List<Place> firstPlaces = new ArrayList<>();

    // By id: how many cells have the symbol, and how many of those begin or end a row.
    private long[] counts = new long[0];
    private long[] rowEnds = new long[0];

    private int rows;

    private record Place(int id, int index, int line, int col) {}

    /**
     * A symbol that the map has.
     *
     * @param count how many cells have it
     * @param index which of the {@link TextLines} has the first
     * @param line its line in the file
     * @param col its column
     * @param encloses whether it begins and ends nearly every row, as an outer wall does
     */
    record Symbol(int id, String text, long count, int index, int line, int col, boolean encloses) {
        /** Tells whether it is one of some characters. */
        boolean isAnyOf(String characters) {
            return text.codePointCount(0, text.length()) == 1 && characters.contains(text);
        }
    }

    SymbolCensus(SymbolTable table) {
        this.table = table;
    }

    void add(RowSplitter row, TextLines file) {
        if (counts.length < table.size()) {
            counts = Arrays.copyOf(counts, 2 * table.size());
            rowEnds = Arrays.copyOf(rowEnds, counts.length);
        }
        int length = row.trimmedLength();
        for (int col = 0; col < length; col++) {
            int id = row.symbolAt(col);
            if (counts[id]++ == 0) {
                firstPlaces.add(new Place(id, file.index(), file.lineNumber(), col));
            }
        }
        if (length > 0) {
            rows++;
            rowEnds[row.symbolAt(0)]++;
            rowEnds[row.symbolAt(length - 1)]++;
        }
    }

    /** Returns the symbols in the order in which they first appear. */
    List<Symbol> symbols() {
        long mostEnds = 2L * rows - Math.max(2, rows / 4);
        return firstPlaces.stream()
                .map(place -> new Symbol(
                        place.id(),
                        table.symbol(place.id()),
                        counts[place.id()],
                        place.index(),
                        place.line(),
                        place.col(),
                        rows > 2 && rowEnds[place.id()] >= mostEnds))
                .toList();
    }
}
