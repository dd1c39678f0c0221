package karst.formats.text;

import static java.util.stream.Collectors.joining;
import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.AmbiguousMapException;
import karst.formats.map.AmbiguousMapException.Question;
import karst.formats.map.ReadSettings;
import karst.formats.map.ReadSettings.Setting;
import karst.formats.map.SymbolSet;
import karst.formats.text.SymbolCensus.Symbol;
import karst.text.Texts;

/** Decides what a text map's symbols mean: as the caller says, or else by the first {@link Convention} that fits. */
final class LegendChooser {
    private static final int MOST_LISTED = 12;

    private final InputFile source;
    private final ReadSettings settings;
    private final TextLayout layout;
    private final List<Symbol> symbols;

    /** What the digits are that are no walls. */
    private enum Digits {
        COSTS,
        FLOOR
    }

    LegendChooser(InputFile source, ReadSettings settings, TextLayout layout, List<Symbol> symbols) {
        this.source = source;
        this.settings = settings;
        this.layout = layout;
        this.symbols = symbols;
    }

    /** Returns the legend, or refuses a map that no convention fits. */
    Legend choose() throws InvalidFileException {
        SymbolSet named = settings.walls();
        if (named != null) {
            return withWalls(named);
        }
        EndpointMarks marks = EndpointMarks.among(symbols);
        List<Symbol> unknown = symbols.stream()
                .filter(symbol -> !marks.includes(symbol) && givenCost(symbol).isEmpty())
                .toList();
        for (Convention convention : Convention.values()) {
            Optional<List<Symbol>> walls = convention.wallsAmong(unknown, layout.isTable() || settings.onesOpen());
            if (walls.isPresent()) {
                return by(convention, walls.get());
            }
        }
        throw refusal(unknown);
    }

    /** If 0 or 1 is a wall, the other is floor, and higher numbers are marks. Beside other walls, they are tiles. */
    private Legend withWalls(SymbolSet named) throws InvalidFileException {
        checkSettings(false);
        List<Symbol> walls =
                symbols.stream().filter(symbol -> isIn(named, symbol)).toList();
        boolean areTiles = layout.isTable() && !named.isEmpty() && !Convention.has("#", walls);
        Digits digits = (areTiles || Convention.has("01", walls)) ? Digits.FLOOR : Digits.COSTS;
        return legend(walls, digits, describe(walls, digits));
    }

    private Legend by(Convention convention, List<Symbol> walls) throws InvalidFileException {
        checkSettings(convention == Convention.BINARY);
        if (convention == Convention.KARST) {
            // Karst's own way goes without saying, unless a digit might have been meant as the wall.
            String doubtful = Convention.has(".", symbols) ? "01" : Convention.DIGITS;
            boolean isTold = walls.isEmpty() && Convention.has(doubtful, symbols);
            return legend(walls, Digits.COSTS, isTold ? describe(walls, Digits.COSTS) : List.of());
        }
        List<Symbol> zeros = convention == Convention.BINARY ? Convention.only("0", symbols) : List.of();
        if (settings.onesOpen() && convention == Convention.BINARY) {
            return legend(zeros, Digits.FLOOR, describe(zeros, Digits.FLOOR));
        }
        List<String> remarks = describe(walls, Digits.FLOOR);
        if (zeros.stream().anyMatch(Symbol::encloses)) {
            remarks.add("--ones-open reads the reverse");
        }
        return legend(walls, Digits.FLOOR, remarks);
    }

    private Legend legend(List<Symbol> walls, Digits digits, List<String> first) {
        Set<Symbol> wallSet = Set.copyOf(walls);
        List<Symbol> open =
                symbols.stream().filter(symbol -> !wallSet.contains(symbol)).toList();
        Map<Symbol, Double> costs = new LinkedHashMap<>();
        for (Symbol symbol : open) {
            boolean isCost = digits == Digits.COSTS && isCost(symbol);
            costs.put(symbol, givenCost(symbol).orElse(isCost ? Double.parseDouble(symbol.text()) : 1));
        }
        costs.values().removeIf(cost -> cost == 1);
        EndpointMarks marks = EndpointMarks.among(open);
        List<String> remarks = new ArrayList<>(first);
        marks.start()
                .filter(mark -> !mark.isAnyOf("S"))
                .ifPresent(mark -> remarks.add(quote(mark.text()) + " is the start"));
        marks.goal()
                .filter(mark -> !mark.isAnyOf("G"))
                .ifPresent(mark -> remarks.add(quote(mark.text()) + " is the goal"));
        return new Legend(walls, costs, marks, remarks);
    }

    private List<String> describe(List<Symbol> walls, Digits digits) {
        List<String> clauses = new ArrayList<>();
        clauses.add(
                walls.isEmpty()
                        ? "no cell is a wall"
                        : listed(walls) + (walls.size() > 1 ? " are walls" : " is a wall"));
        if (digits == Digits.COSTS && symbols.stream().anyMatch(symbol -> isCost(symbol) && !walls.contains(symbol))) {
            clauses.add("digits are costs");
        }
        return clauses;
    }

    private static boolean isCost(Symbol symbol) {
        return symbol.text().matches("[0-9]{1,10}(\\.[0-9]+)?");
    }

    /** Returns text such as "'#', '.' and 3 more". */
    private static String listed(List<Symbol> some) {
        return Texts.listed(some, MOST_LISTED, symbol -> quote(symbol.text()), "and");
    }

    private void checkSettings(boolean isBinary) throws InvalidFileException {
        Set<Setting> used = EnumSet.of(Setting.WALLS, Setting.COSTS);
        if (isBinary) {
            used.add(Setting.ONES_OPEN);
        }
        if (!layout.isTable()) {
            used.add(Setting.SPACED);
        }
        settings.checkOnly(used, source);
    }

    private OptionalDouble givenCost(Symbol symbol) {
        return settings.costOf(set -> isIn(set, symbol));
    }

    private boolean isIn(SymbolSet set, Symbol symbol) {
        return layout.isTable()
                ? set.hasField(symbol.text())
                : set.hasCharacter(symbol.text().codePointAt(0));
    }

    private InvalidFileException refusal(List<Symbol> unknown) {
        if (Convention.has("_", symbols)
                && Convention.beyond("_|" + Convention.FLOOR, unknown).isEmpty()
                && Convention.has("|", symbols)) {
            return source.error("in a drawing of _ and |, one character is both a cell and the wall under it;"
                    + " Karst needs a character for each, as in +--+");
        }
        if (!layout.isTable() && Convention.beyond(Convention.DIGITS, unknown).isEmpty()) {
            String cause =
                    "with so many zeros, these digits may be walls and floor (--walls 1) or costs (--walls none)";
            return new AmbiguousMapException(source, cause, question());
        }
        // The rarest is the likeliest to be a slip of the finger.
        Symbol odd = unknown.stream()
                .min(Comparator.comparing((Symbol symbol) -> symbol.isAnyOf(layout.isTable() ? "#." : "#. "))
                        .thenComparing(symbol -> symbol.isAnyOf("01"))
                        .thenComparing(Symbol::count))
                .orElseThrow();
        String name = odd.isAnyOf(" ") && layout.isTable() ? "the empty field" : quote(odd.text());
        String cause = name + " in column " + odd.col() + " may be a wall or not; name the walls with --walls, from "
                + listed(symbols);
        return new AmbiguousMapException(source, odd.line(), cause, question());
    }

    private Question question() {
        List<String> choices = symbols.stream()
                .map(symbol ->
                        (symbol.isAnyOf(" ") ? "blank" : quote(symbol.text())) + ": " + counted(symbol.count(), "cell"))
                .toList();
        // With the digits first, no choice of characters spells a range.
        return new Question(
                "Which of these are walls?",
                choices,
                true,
                (earlier, chosen) -> earlier.withWalls(chosen.stream()
                        .map(symbols::get)
                        .sorted(Comparator.comparing(symbol -> !symbol.isAnyOf(Convention.DIGITS)))
                        .map(Symbol::text)
                        .collect(joining(layout.isTable() ? "," : ""))));
    }
}
