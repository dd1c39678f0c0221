package karst.formats;

import java.util.List;
import karst.formats.map.ReadSettings;
import karst.path.CostMap;

/**
 * Answers to what a map file leaves open, and overrides of what it says. A format ignores those that it has no use for,
 * unless the options are {@linkplain #withStrict strict}. Immutable, so threads may share it.
 *
 * <p>Walls and costs are named by <i>symbols</i>: the characters of a text, as in {@code "#X"}; or the tile ids of a
 * Tiled map, the numbers of a table, or the grey levels of a picture from 0 to 255, as in {@code "1,5-9"}. A tile's id
 * is the number that the file's own data has for it.
 */
public final class ReadOptions {
    /** Goes by what the file says of itself, and then by the conventions in the manual. */
    public static final ReadOptions DEFAULT = new ReadOptions(ReadSettings.DEFAULT);

    private final ReadSettings settings;

    ReadOptions(ReadSettings settings) {
        this.settings = settings;
    }

    /**
     * Names the layer of a Tiled map that holds the walls, be they tiles or objects: as {@code Walls}, with its groups
     * as {@code Cellar/Walls}, or by its place among the tile layers as {@code #2}.
     */
    public ReadOptions withLayer(String name) {
        return withLayers(List.of(name));
    }

    /** Names several layers, each as {@link #withLayer} does. */
    public ReadOptions withLayers(List<String> names) {
        return new ReadOptions(settings.withLayers(names));
    }

    /** Names the symbols that are walls, or {@code "none"}. All others are open. */
    public ReadOptions withWalls(String symbols) {
        return new ReadOptions(settings.withWalls(symbols));
    }

    /**
     * Makes some symbols open ground of a cost, unless {@link #withWalls} names them. Calls add up, and for one symbol
     * the last counts.
     *
     * @throws IllegalArgumentException if the cost is neither from 0 to {@link CostMap#HIGHEST_COST} nor infinite
     */
    public ReadOptions withTileCost(String symbols, double cost) {
        if (!(cost >= 0 && cost <= CostMap.HIGHEST_COST) && cost != Double.POSITIVE_INFINITY) {
            throw new IllegalArgumentException("the cost " + cost + " is neither from 0 to 10^12 nor infinite");
        }
        return new ReadOptions(settings.withCost(symbols, cost));
    }

    /** Says whether, in a map of 0 and 1, 1 is open and 0 is a wall. */
    public ReadOptions withOnesOpen(boolean open) {
        return new ReadOptions(settings.withOnesOpen(open));
    }

    /** Says whether a drawing in text has a space between all cells, or every character is a cell. */
    public ReadOptions withSpaced(boolean spaced) {
        return new ReadOptions(settings.withSpaced(spaced));
    }

    /** Says whether a file is refused if its format has no use for one of these options. By default it is not. */
    public ReadOptions withStrict(boolean refuseUnused) {
        return new ReadOptions(settings.withStrict(refuseUnused));
    }

    ReadSettings settings() {
        return settings;
    }
}
