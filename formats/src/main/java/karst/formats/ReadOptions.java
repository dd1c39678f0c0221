package karst.formats;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers to what a map file leaves open. Each matters to one format, and the others ignore it. Immutable. */
public final class ReadOptions {
    /** A Tiled map's only tile layer holds the walls, and in CSV 1 is a wall. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, false);

    private final @Nullable String layer;
    private final boolean onesOpen;

    private ReadOptions(@Nullable String layer, boolean onesOpen) {
        this.layer = layer;
        this.onesOpen = onesOpen;
    }

    /**
     * Names the tile layer of a Tiled map that holds the walls: as {@code Walls}, with its groups as {@code
     * Cellar/Walls}, or by its place among the tile layers as {@code #2}.
     */
    public ReadOptions withLayer(String name) {
        return new ReadOptions(name, onesOpen);
    }

    /** Says whether, in CSV, 1 is open and 0 is a wall. */
    public ReadOptions withOnesOpen(boolean open) {
        return new ReadOptions(layer, open);
    }

    Optional<String> layer() {
        return Optional.ofNullable(layer);
    }

    boolean onesOpen() {
        return onesOpen;
    }
}
