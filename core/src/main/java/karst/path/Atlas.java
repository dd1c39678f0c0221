package karst.path;

import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/**
 * All that has been worked out about a maze for movers of one size, kept up with its edits. Every thread's queries
 * share it.
 */
final class Atlas {
    /** Labelling so many cells takes about as long as expanding one. */
    private static final int CELLS_PER_STEP = 1024;

    private final Ground ground;
    private final Moves moves;
    private final Tiles tiles;

    /** The version of the maze that everything here shows. */
    private volatile long version;

    private volatile @Nullable Regions regions;
    private volatile @Nullable Preparation preparation;
    private boolean tooLargeToLabel;

    /** The steps of the searches that have failed since the regions were labelled. */
    private long wasted;

    Atlas(Ground ground, Moves moves, Tiles tiles) {
        this.ground = ground;
        this.moves = moves;
        this.tiles = tiles;
        this.version = ground.version();
    }

    Ground ground() {
        return ground;
    }

    Moves moves() {
        return moves;
    }

    Tiles tiles() {
        return tiles;
    }

    /** Takes in the edits since the last call. Every query calls this first. */
    void catchUp() {
        if (version != ground.version()) {
            synchronized (this) {
                ground.changesSince(version).forEach(this::takeIn);
                version = ground.version();
            }
        }
    }

    private void takeIn(Area changed) {
        tiles.takeIn(changed);
        Regions labels = regions;
        if (labels != null && !labels.catchUp(changed)) {
            regions = null;
        }
        Preparation prepared = preparation;
        if (prepared != null) {
            prepared.drift().takeIn(changed);
        }
    }

    /** Returns the labels of the whole maze if there are any, exact or not. */
    @Nullable
    Regions regions() {
        return regions;
    }

    /** Returns exact labels for the whole maze, unless it is too large for that. */
    synchronized @Nullable Regions exactRegions() {
        Regions labels = regions;
        if (!tooLargeToLabel && (labels == null || !labels.isExact())) {
            labels = Regions.of(ground, ground.whole());
            regions = labels;
            tooLargeToLabel = labels == null;
            wasted = 0;
        }
        return labels;
    }

    /** Labels the maze once failed searches have cost as much as that does, so that no more of them need fail. */
    synchronized void noteFailure(long steps) {
        wasted += steps + 1;
        if (wasted >= ground.cellCount() / CELLS_PER_STEP) {
            exactRegions();
        }
    }

    @Nullable
    Preparation preparation() {
        return preparation;
    }

    /** Labels the regions; and for plain ground builds a {@link Preparation}, and tells whether there is one. */
    synchronized boolean prepare(boolean plainGround) {
        catchUp();
        Regions labels = exactRegions();
        Preparation prepared = preparation;
        if (plainGround && (prepared == null || !prepared.drift().isNone())) {
            preparation = null; // The old one need not be held while the new is built.
            preparation = labels == null ? null : Preparation.of(ground, moves, labels);
        }
        return plainGround && preparation != null;
    }
}
