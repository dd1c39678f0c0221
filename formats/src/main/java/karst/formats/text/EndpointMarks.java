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
    private static final List<String> PAIRS =
            List.of("SG", "SE", "SF", "ST", "SD", "SX", "AB", "PG", "PE", "sg", "se", "sf", "st", "ab");

    /** Tells whether a symbol is a mark in some maps. */
    static boolean mayBeMark(String symbol) {
        return symbol.length() == 1 && !symbol.equals("X") && PAIRS.stream().anyMatch(pair -> pair.contains(symbol));
    }

    /** Returns the first pair that is among some symbols; or else what there is of S or P, and of G or E. */
    static EndpointMarks among(List<Symbol> symbols) {
        return PAIRS.stream()
                .map(pair -> new EndpointMarks(lone(pair.substring(0, 1), symbols), lone(pair.substring(1), symbols)))
                .filter(marks -> marks.start().isPresent() && marks.goal().isPresent())
                .findFirst()
                .orElseGet(() -> new EndpointMarks(
                        lone("S", symbols).or(() -> lone("P", symbols)),
                        lone("G", symbols).or(() -> lone("E", symbols))));
    }

    /** Tells whether a symbol is open for being a mark. {@code S} and {@code G} are, however many there are. */
    boolean includes(Symbol symbol) {
        return symbol.isAnyOf("SG")
                || start.filter(symbol::equals)
                        .or(() -> goal.filter(symbol::equals))
                        .isPresent();
    }

    private static Optional<Symbol> lone(String letter, List<Symbol> symbols) {
        return symbols.stream()
                .filter(symbol -> symbol.text().equals(letter) && symbol.count() == 1)
                .findFirst();
    }
}
