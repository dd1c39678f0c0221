package karst.path.query;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import karst.maze.Area;
import karst.memory.MemoryBudget;
import karst.path.grid.ClearanceView;
import karst.path.grid.ConnectedRegions;
import karst.path.jps.JumpTileCache;
import karst.path.subgoal.EditsSincePreprocessing;
import org.jspecify.annotations.Nullable;

/**
 * Caches the jump tiles, regions and preprocessing of one maze, for one step rule and mover size, and keeps them up
 * with its edits.
 *
 * <p>Threads and finders share it without a lock, since reading a maze may run the user's code. After an edit, the
 * first thread to come claims the tiles and regions and mends them in place. One that comes meanwhile does not wait: it
 * starts empty ones, which give the same answers.
 */
public final class NavigationCache {
    /** Labelling so many cells takes about as long as expanding one. */
    static final int CELLS_LABELED_PER_STEP = 1024;

    private final ClearanceView ground;
    private final MemoryBudget budget;
    private final AtomicReference<Entry> latest;
    private final AtomicReference<@Nullable EditsSincePreprocessing> prepared = new AtomicReference<>();

    /** The steps that searches have spent for want of regions, since those were last labelled. */
    private final AtomicLong wasted = new AtomicLong();

    private volatile boolean tooLargeToLabel;

    /** What is cached for one version of the maze. */
    private static final class Entry {
        final long version;
        final JumpTileCache tiles;
        final AtomicBoolean claimed = new AtomicBoolean();
        volatile @Nullable ConnectedRegions regions;

        Entry(long version, JumpTileCache tiles) {
            this.version = version;
            this.tiles = tiles;
        }
    }

    public NavigationCache(ClearanceView ground, MemoryBudget budget) {
        this.ground = ground;
        this.budget = budget;
        this.latest = new AtomicReference<>(emptyEntry());
    }

    public ClearanceView ground() {
        return ground;
    }

    public JumpTileCache tiles() {
        return current().tiles;
    }

    /** Returns the labels of the whole maze if there are any, exact or not. */
    @Nullable
    ConnectedRegions regions() {
        return current().regions;
    }

    /** Keeps labels of the whole maze as it is now, which the caller must no longer change; or hears of none. */
    void keepRegions(@Nullable ConnectedRegions labels) {
        current().regions = labels;
        tooLargeToLabel = labels == null;
        wasted.set(0);
    }

    boolean isTooLargeToLabel() {
        return tooLargeToLabel;
    }

    /** Adds to the steps spent for want of regions, and returns their sum. */
    long addWastedSteps(long steps) {
        return wasted.addAndGet(steps);
    }

    /** Returns the preprocessing, if there is any, with what has changed since. */
    @Nullable
    EditsSincePreprocessing preprocessing() {
        EditsSincePreprocessing known = prepared.get();
        if (known == null || known.isCurrent()) {
            return known;
        }
        EditsSincePreprocessing now = known.caughtUp();
        prepared.compareAndSet(known, now);
        return now;
    }

    /** Replaces the preprocessing, or drops it. The old one's memory goes back to its budget. */
    void keepPreprocessing(@Nullable EditsSincePreprocessing renewed) {
        EditsSincePreprocessing old = prepared.getAndSet(renewed);
        if (old != null) {
            old.preprocessing().memory().release();
        }
    }

    private Entry current() {
        Entry known = Objects.requireNonNull(latest.get());
        return known.version == ground.version() ? known : catchUp(known);
    }

    private Entry catchUp(Entry outdated) {
        if (!outdated.claimed.compareAndSet(false, true)) {
            latest.compareAndSet(outdated, emptyEntry());
            return Objects.requireNonNull(latest.get());
        }
        ConnectedRegions labels = outdated.regions;
        for (Area changed : ground.changesSince(outdated.version)) {
            outdated.tiles.takeIn(changed);
            labels = labels != null && labels.takeIn(changed) ? labels : null;
        }
        Entry mended = new Entry(ground.version(), outdated.tiles);
        mended.regions = labels;
        latest.set(mended);
        return mended;
    }

    private Entry emptyEntry() {
        return new Entry(ground.version(), new JumpTileCache(ground, budget));
    }
}
