package karst.formats;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers to what a map file leaves open. Each matters to one format, and the others ignore it unless the options are
 * {@linkplain #withStrict strict}. Immutable, so threads may share it.
 */
public final class ReadOptions {
    /** A Tiled map's only tile layer holds the walls, and in CSV 1 is a wall. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, false, false);

    private final @Nullable String layer;
    private final boolean onesOpen;
    private final boolean strict;

    private ReadOptions(@Nullable String layer, boolean onesOpen, boolean strict) {
        this.layer = layer;
        this.onesOpen = onesOpen;
        this.strict = strict;
    }

    /**
     * Names the tile layer of a Tiled map that holds the walls: as {@code Walls}, with its groups as {@code
     * Cellar/Walls}, or by its place among the tile layers as {@code #2}.
     */
    public ReadOptions withLayer(String name) {
        return new ReadOptions(name, onesOpen, strict);
    }

    /** Says whether, in CSV, 1 is open and 0 is a wall. */
    public ReadOptions withOnesOpen(boolean open) {
        return new ReadOptions(layer, open, strict);
    }

    /** Says whether a file is refused if its format has no use for one of these options. By default it is not. */
    public ReadOptions withStrict(boolean refuseUnused) {
        return new ReadOptions(layer, onesOpen, refuseUnused);
    }

    /** Refuses a file, if these options are strict and its reader would ignore one of them. */
    void checkUsedBy(MapReader reader, Source source) throws FormatException {
        if (strict && layer != null && !reader.usesLayer()) {
            throw source.error("--layer is for a Tiled map, which this is not");
        }
        if (strict && onesOpen && !reader.usesOnesOpen()) {
            throw source.error("--ones-open is for a CSV map, which this is not");
        }
    }

    Optional<String> layer() {
        return Optional.ofNullable(layer);
    }

    boolean onesOpen() {
        return onesOpen;
    }
}
