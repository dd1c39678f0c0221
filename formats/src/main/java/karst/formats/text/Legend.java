package karst.formats.text;

import static karst.formats.file.InvalidFileException.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karst.formats.text.SymbolCensus.Symbol;
import karst.text.Texts;

/**
 * What the symbols of a text map mean. Those that it does not name are plain ground.
 *
 * @param walls those of walls
 * @param costs the cost of each open one whose cost is not 1
 * @param marks those of a route's ends
 * @param isKarsts whether it is the legend with which Karst writes, so that it goes without saying
 * @param digitsAreCosts whether some costs come from digits
 */
record Legend(
        List<Symbol> walls, Map<Symbol, Double> costs, EndpointMarks marks, boolean isKarsts, boolean digitsAreCosts) {
    private static final int MOST_LISTED = 12;

    /** Returns text such as "'#', '.' and 3 more". */
    static String listed(List<Symbol> symbols) {
        List<String> names = new ArrayList<>();
        symbols.stream().limit(MOST_LISTED).forEach(symbol -> names.add(quote(symbol.text())));
        if (symbols.size() > MOST_LISTED) {
            names.add(symbols.size() - MOST_LISTED + " more");
        }
        return Texts.listed(names, "and");
    }

    /** Returns a clause for each thing that a reader may not expect. */
    List<String> describe() {
        List<String> clauses = new ArrayList<>();
        if (!isKarsts) {
            clauses.add(
                    walls.isEmpty()
                            ? "no cell is a wall"
                            : listed(walls) + (walls.size() > 1 ? " are walls" : " is a wall"));
            if (digitsAreCosts) {
                clauses.add("digits are costs");
            }
        }
        marks.start()
                .filter(start -> !start.isAnyOf("S"))
                .ifPresent(start -> clauses.add(quote(start.text()) + " is the start"));
        marks.goal()
                .filter(goal -> !goal.isAnyOf("G"))
                .ifPresent(goal -> clauses.add(quote(goal.text()) + " is the goal"));
        return clauses;
    }
}
