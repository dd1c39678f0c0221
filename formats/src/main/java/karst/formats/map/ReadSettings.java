package karst.formats.map;

import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import org.jspecify.annotations.Nullable;

/**
 * The values of a {@code ReadOptions}, as readers see them.
 *
 * @param layers the layers of a Tiled map that were named
 * @param walls the symbols that are walls, if they were named
 * @param costs the symbols that were given a cost, in order
 * @param onesOpen whether, among 0 and 1, 1 is open and 0 is a wall
 * @param spaced whether a text has a space between all cells, if that was said
 * @param strict whether a file is refused if its reader would ignore one of these
 */
public record ReadSettings(
        List<String> layers,
        @Nullable SymbolSet walls,
        List<SymbolCost> costs,
        boolean onesOpen,
        @Nullable Boolean spaced,
        boolean strict) {
    public static final ReadSettings DEFAULT = new ReadSettings(List.of(), null, List.of(), false, null, false);

    /** The settings that only some formats use. */
    public enum Setting {
        LAYERS("--layer is for a Tiled map"),
        WALLS("--walls is for a text, a table, a picture or a Tiled map"),
        COSTS("--tile-cost is for a text, a table, a picture or a Tiled map"),
        ONES_OPEN("--ones-open is for a map of 0 and 1"),
        SPACED("--spaced is for a drawing in text");

        private final String purpose;

        Setting(String purpose) {
            this.purpose = purpose;
        }
    }

    /** What it costs to enter a cell that has one of some symbols. */
    public record SymbolCost(SymbolSet symbols, double cost) {}

    public ReadSettings withLayers(List<String> names) {
        return new ReadSettings(List.copyOf(names), walls, costs, onesOpen, spaced, strict);
    }

    public ReadSettings withWalls(String symbols) {
        return new ReadSettings(layers, SymbolSet.of(symbols), costs, onesOpen, spaced, strict);
    }

    public ReadSettings withCost(String symbols, double cost) {
        List<SymbolCost> more = Stream.concat(costs.stream(), Stream.of(new SymbolCost(SymbolSet.of(symbols), cost)))
                .toList();
        return new ReadSettings(layers, walls, more, onesOpen, spaced, strict);
    }

    public ReadSettings withOnesOpen(boolean open) {
        return new ReadSettings(layers, walls, costs, open, spaced, strict);
    }

    public ReadSettings withSpaced(boolean isSpaced) {
        return new ReadSettings(layers, walls, costs, onesOpen, isSpaced, strict);
    }

    public ReadSettings withStrict(boolean isStrict) {
        return new ReadSettings(layers, walls, costs, onesOpen, spaced, isStrict);
    }

    /** Returns the cost that was last given to a set which passes a test, such as that it has some tile. */
    public OptionalDouble costOf(Predicate<SymbolSet> holdsSymbol) {
        return costs.stream()
                .filter(given -> holdsSymbol.test(given.symbols()))
                .mapToDouble(SymbolCost::cost)
                .reduce((earlier, later) -> later);
    }

    /** Refuses walls and costs that were named by characters, for a map of numbers such as "tile ids". */
    public void checkSymbolsAreNumbers(String kind, InputFile source) throws InvalidFileException {
        if (walls != null) {
            walls.checkIsNumbers("--walls", kind, source);
        }
        for (SymbolCost given : costs) {
            given.symbols().checkIsNumbers("--tile-cost", kind, source);
        }
    }

    /** Refuses a file, if these settings are strict and one is given that its reader does not use. */
    public void checkOnly(Set<Setting> used, InputFile source) throws InvalidFileException {
        for (Setting setting : EnumSet.allOf(Setting.class)) {
            if (strict && isGiven(setting) && !used.contains(setting)) {
                throw source.error(setting.purpose + ", which this is not");
            }
        }
    }

    private boolean isGiven(Setting setting) {
        return switch (setting) {
            case LAYERS -> !layers.isEmpty();
            case WALLS -> walls != null;
            case COSTS -> !costs.isEmpty();
            case ONES_OPEN -> onesOpen;
            case SPACED -> spaced != null;
        };
    }
}
