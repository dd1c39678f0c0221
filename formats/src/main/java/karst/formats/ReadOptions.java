package karst.formats;

import karst.formats.map.ReadSettings;
import org.jspecify.annotations.Nullable;

/**
 * Answers to what a map file leaves open. Each matters to one format, and the others ignore it unless the options are
 * {@linkplain #withStrict strict}. Immutable, so threads may share it.
 */
public final class ReadOptions {
    /** A Tiled map's only tile layer holds the walls, and in CSV 1 is a wall. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, false, false);

    private final ReadSettings settings;

    private ReadOptions(@Nullable String layer, boolean onesOpen, boolean strict) {
        this.settings = new ReadSettings(layer, onesOpen, strict);
    }

    /**
     * Names the tile layer of a Tiled map that holds the walls: as {@code Walls}, with its groups as {@code
     * Cellar/Walls}, or by its place among the tile layers as {@code #2}.
     */
    public ReadOptions withLayer(String name) {
        return new ReadOptions(name, settings.onesOpen(), settings.strict());
    }

    /** Says whether, in CSV, 1 is open and 0 is a wall. */
    public ReadOptions withOnesOpen(boolean open) {
        return new ReadOptions(settings.layer(), open, settings.strict());
    }

    /** Says whether a file is refused if its format has no use for one of these options. By default it is not. */
    public ReadOptions withStrict(boolean refuseUnused) {
        return new ReadOptions(settings.layer(), settings.onesOpen(), refuseUnused);
    }

    ReadSettings settings() {
        return settings;
    }
}
