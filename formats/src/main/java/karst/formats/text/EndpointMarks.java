package karst.formats.text;

import java.util.List;
import java.util.Optional;
import karst.formats.text.SymbolCensus.Symbol;

/**
 * The letters that mark a route's ends in a text map. One that appears more than once marks nothing.
 *
 * @param start the start's, if it is marked
 * @param goal the goal's, if it is marked
 */
record EndpointMarks(Optional<Symbol> start, Optional<Symbol> goal) {
    /** A start and a goal each, in order of preference. */
    private static final List<String> PAIRS = List.of("SG", "SE", "SF", "AB", "PG", "sg", "se", "sf");

    /** Tells whether a symbol that appears so often is open for being a mark. Many a {@code B} may be blocks. */
    static boolean isMark(String symbol, long count) {
        return symbol.equals("S")
                || symbol.equals("G")
                || (count == 1 && symbol.length() == 1 && PAIRS.stream().anyMatch(pair -> pair.contains(symbol)));
    }

    /** Returns the first pair that is among some open symbols; or else a lone {@code S}, {@code P} or {@code G}. */
    static EndpointMarks among(List<Symbol> open) {
        return PAIRS.stream()
                .map(pair -> new EndpointMarks(lone(pair.substring(0, 1), open), lone(pair.substring(1), open)))
                .filter(marks -> marks.start().isPresent() && marks.goal().isPresent())
                .findFirst()
                .orElseGet(() -> new EndpointMarks(lone("S", open).or(() -> lone("P", open)), lone("G", open)));
    }

    private static Optional<Symbol> lone(String letter, List<Symbol> open) {
        return open.stream()
                .filter(symbol -> symbol.text().equals(letter) && symbol.count() == 1)
                .findFirst();
    }
}
