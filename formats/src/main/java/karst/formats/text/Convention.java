package karst.formats.text;

import java.lang.Character.UnicodeBlock;
import java.util.List;
import java.util.Optional;
import karst.formats.text.SymbolCensus.Symbol;

/**
 * The ways in which people draw walls, as the manual's table lists them. A convention fits a map only if it accounts
 * for every symbol but the marks, and the first that fits is used.
 */
enum Convention {
    /** {@code T} is open and {@code F} a wall. */
    BOOLEANS {
        @Override
        Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable) {
            return fit(all.stream().allMatch(symbol -> symbol.isAnyOf("TF")), only("F", all));
        }
    },

    /** {@code 0} is open and {@code 1} a wall. */
    BINARY {
        @Override
        Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable) {
            return fit(beyond("01", all).isEmpty() && (isTable || has("0", all)), only("1", all));
        }
    },

    /** Karst's own: {@code #} is a wall, a digit is a cost, and {@code *} is a route that was drawn in. */
    KARST {
        @Override
        Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable) {
            boolean fits = has("#", all)
                    ? beyond("#*" + FLOOR + DIGITS, all).isEmpty()
                            && !(has("0", all) && beyond("#0", all).isEmpty())
                    : beyond(FLOOR, all).isEmpty() || (!isTable && areOnlyCosts(all));
            return fit(fits, only("#", all));
        }
    },

    /** One solid character is a wall. The floor is dots and spaces, or else one other symbol. */
    SOLID {
        @Override
        Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable) {
            List<Symbol> floor = beyond(SOLIDS, all);
            boolean hasOneFloor = beyond(FLOOR, floor).isEmpty()
                    || (floor.size() == 1 && (!floor.get(0).encloses() || has(OTHER_FLOORS, floor)));
            return fit(only(SOLIDS, all).size() == 1 && hasOneFloor, only(SOLIDS, all));
        }
    },

    /** Lines of {@code +}, {@code -} and {@code |}, or of box-drawing characters, are walls. */
    LINES {
        @Override
        Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable) {
            List<Symbol> drawn = beyond(FLOOR + "*", all);
            return fit(drawn.size() > 1 && drawn.stream().allMatch(Convention::isLine), drawn);
        }
    },

    /** Beside dots and spaces there is one symbol, which is the outer wall. */
    OUTLINE {
        @Override
        Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable) {
            List<Symbol> drawn = beyond(FLOOR, all);
            return fit(drawn.size() == 1 && drawn.get(0).encloses() && has(FLOOR, all), drawn);
        }
    };

    static final String DIGITS = "0123456789";
    static final String FLOOR = ". ·";

    /** Any other symbol may be the wall itself, if it encloses the map. */
    private static final String OTHER_FLOORS = "Oo0_-⬜░□";

    private static final String SOLIDS = "#%Xx█▓■⬛";

    /** Returns the symbols that are walls, or nothing if this convention does not fit. */
    abstract Optional<List<Symbol>> wallsAmong(List<Symbol> all, boolean isTable);

    private static boolean isLine(Symbol symbol) {
        UnicodeBlock block = UnicodeBlock.of(symbol.text().codePointAt(0));
        return symbol.isAnyOf(symbol.count() > 1 ? "+-|o" : "+-|") || UnicodeBlock.BOX_DRAWING.equals(block);
    }

    /** Tells whether a drawing with no {@code #} has digits that can hardly be walls, floor or gaps. */
    private static boolean areOnlyCosts(List<Symbol> all) {
        if (!beyond(FLOOR + DIGITS, all).isEmpty()) {
            return false;
        }
        if (has(".", all)) {
            return !beyond(FLOOR + "1", all).isEmpty();
        }
        return !has(" ", all) && !hasManyZeros(all);
    }

    /** Random digits have one zero in ten. Fewer than a third may be floor too, if the rest is 1 and a few marks. */
    private static boolean hasManyZeros(List<Symbol> all) {
        double zeros = (double) cells(only("0", all)) / cells(all);
        double ones = (double) cells(only("1", all)) / cells(all);
        boolean areMarks = beyond("01", all).stream().allMatch(digit -> digit.count() == 1);
        return zeros >= 1.0 / 3 || (zeros + ones >= 3.0 / 4 && (zeros >= 1.0 / 8 || (zeros > 0 && areMarks)));
    }

    private static Optional<List<Symbol>> fit(boolean fits, List<Symbol> walls) {
        return fits ? Optional.of(walls) : Optional.empty();
    }

    static boolean has(String characters, List<Symbol> symbols) {
        return !only(characters, symbols).isEmpty();
    }

    static List<Symbol> only(String characters, List<Symbol> symbols) {
        return symbols.stream().filter(symbol -> symbol.isAnyOf(characters)).toList();
    }

    /** Returns the symbols that are not among some characters. */
    static List<Symbol> beyond(String characters, List<Symbol> symbols) {
        return symbols.stream().filter(symbol -> !symbol.isAnyOf(characters)).toList();
    }

    static long cells(List<Symbol> symbols) {
        return symbols.stream().mapToLong(Symbol::count).sum();
    }
}
