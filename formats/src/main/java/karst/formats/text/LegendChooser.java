package karst.formats.text;

import static java.util.stream.Collectors.joining;
import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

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

/** Decides what a text map's symbols mean: as the caller says, or else by the first {@link Convention} that fits. */
final class LegendChooser {
    private final InputFile source;
    private final ReadSettings settings;
    private final TextLayout layout;
    private final List<Symbol> symbols;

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
            checkSettings(false);
            List<Symbol> walls =
                    symbols.stream().filter(symbol -> isIn(named, symbol)).toList();
            // If 0 or 1 is a wall, the other is floor, and higher digits are marks or tiles.
            boolean mayBeCosts = !layout.isTable() || Convention.has("#", walls);
            return legend(walls, mayBeCosts && !Convention.has("01", walls), false);
        }
        List<Symbol> unpriced =
                symbols.stream().filter(symbol -> givenCost(symbol).isEmpty()).toList();
        for (Convention convention : Convention.values()) {
            Optional<List<Symbol>> walls = convention.wallsAmong(unpriced, layout.isTable() || settings.onesOpen());
            if (walls.isPresent()) {
                return legendBy(convention, walls.get());
            }
        }
        throw refusal(unpriced);
    }

    private Legend legendBy(Convention convention, List<Symbol> walls) throws InvalidFileException {
        checkSettings(convention == Convention.BINARY);
        if (convention == Convention.BINARY && settings.onesOpen()) {
            return legend(Convention.only("0", symbols), false, false);
        }
        boolean isKarsts = convention == Convention.KARST;
        boolean mayHideWalls =
                walls.isEmpty() && Convention.has(Convention.has(".", symbols) ? "01" : Convention.DIGITS, symbols);
        return legend(walls, isKarsts, isKarsts && !mayHideWalls);
    }

    private Legend legend(List<Symbol> walls, boolean digitsMayBeCosts, boolean isKarsts) {
        Set<Symbol> wallSet = Set.copyOf(walls);
        List<Symbol> open =
                symbols.stream().filter(symbol -> !wallSet.contains(symbol)).toList();
        Map<Symbol, Double> costs = new LinkedHashMap<>();
        boolean digitsAreCosts = false;
        for (Symbol symbol : open) {
            boolean isCost = digitsMayBeCosts && symbol.isAnyOf(Convention.DIGITS);
            double cost = givenCost(symbol).orElse(isCost ? Integer.parseInt(symbol.text()) : 1);
            digitsAreCosts |= isCost;
            if (cost != 1) {
                costs.put(symbol, cost);
            }
        }
        return new Legend(walls, costs, EndpointMarks.among(open), isKarsts, digitsAreCosts);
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

    private InvalidFileException refusal(List<Symbol> unpriced) {
        if (Convention.has("_", symbols)
                && Convention.beyond("_|" + Convention.FLOOR, symbols).isEmpty()
                && Convention.has("|", symbols)) {
            return source.error("in a drawing of _ and |, one character is both a cell and the wall under it;"
                    + " Karst needs a character for each, as in +--+");
        }
        if (!layout.isTable() && Convention.beyond(Convention.DIGITS, unpriced).isEmpty()) {
            String cause =
                    "with so many zeros, these digits may be walls and floor (--walls 1) or costs (--walls none)";
            return new AmbiguousMapException(source, cause, question());
        }
        // The rarest is the likeliest to be a slip of the finger.
        Symbol odd = Convention.beyond("", unpriced).stream()
                .min(Comparator.comparing((Symbol symbol) -> symbol.isAnyOf(layout.isTable() ? "#." : "#. "))
                        .thenComparing(symbol -> symbol.isAnyOf("01"))
                        .thenComparing(Symbol::count))
                .orElseThrow();
        String name = odd.isAnyOf(" ") && layout.isTable() ? "the empty field" : quote(odd.text());
        String cause = name + " in column " + odd.col() + " may be a wall or not; name the walls with --walls, from "
                + Legend.listed(symbols);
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
