package karst.actors.tracking;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import karst.actors.runtime.TurnTracker;
import karst.maze.Cell;
import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/**
 * A cache of the trails in the grid that a thread used last. Those used longest ago give up their fields to stay within
 * a share of the heap, and are forgotten if there are far more trails than actors.
 */
public final class TrackingFieldCache {
    private static final ThreadLocal<TrackingFieldCache> OWN = ThreadLocal.withInitial(TrackingFieldCache::new);
    private static final int FEW_TRAILS = 4_096;
    private static final long MOST_BYTES = MemoryBudget.heapBytes() / 8;

    // Both have the one used longest ago first.
    private final Map<Key, TrackingField> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<TrackingField> withFields = new LinkedHashSet<>();

    private @Nullable OccupantIndex index;
    private long bytes;
    private long mostKept = FEW_TRAILS;

    /** A trail that follows every move within a step is kept apart from the one that trackers move by. */
    private record Key(TrackingGoal pursuit, boolean followsEveryMove) {}

    private TrackingFieldCache() {}

    /**
     * Returns the way from a cell, if the range allows: as of this step, or as of now outside any step.
     *
     * @param isUpToDate asks for the distance as of now in any case, and then only the distance is to be read
     */
    public static FlowSample heading(
            Location from, double range, TrackingGoal pursuit, Grid<Actor> grid, boolean isUpToDate) {
        return OWN.get().find(from, range, pursuit, grid, isUpToDate);
    }

    @SuppressWarnings("ReferenceEquality") // An equal grid is still another one.
    private FlowSample find(Location from, double range, TrackingGoal pursuit, Grid<Actor> grid, boolean isUpToDate) {
        if (index == null || index.grid() != grid) {
            index = OccupantIndex.of(grid);
            kept.clear();
            withFields.clear();
            bytes = 0;
            mostKept = FEW_TRAILS;
        }
        OccupantIndex actors = index;
        Cell cell = actors.cellOf(from);
        if (!actors.contains(cell)) {
            return FlowSample.NONE;
        }
        long round = TurnTracker.ofThisThread().round();
        actors.catchUp(round);
        TrackingField trail = kept.computeIfAbsent(new Key(pursuit, false), key -> new TrackingField(actors, pursuit));
        FlowSample heading = ask(trail, cell, range, round);
        if (isUpToDate && !trail.isUpToDate()) {
            trail = kept.computeIfAbsent(
                    new Key(pursuit.asChase(), true), key -> new TrackingField(actors, key.pursuit()));
            heading = ask(trail, cell, range, TurnTracker.NO_ROUND);
        }
        forgetSurplus(grid);
        return heading;
    }

    private FlowSample ask(TrackingField trail, Cell from, double range, long round) {
        withFields.remove(trail);
        bytes -= trail.bytes();
        try {
            return trail.headingAt(from, range, round);
        } finally {
            bytes += trail.bytes();
            while (bytes > MOST_BYTES && !withFields.isEmpty()) {
                dropField(withFields.iterator().next());
            }
            withFields.add(trail);
        }
    }

    /** Counts the actors only when the trails outgrow the last count, and then leaves room for as many again. */
    private void forgetSurplus(Grid<Actor> grid) {
        if (kept.size() <= mostKept) {
            return;
        }
        long wanted = Math.max(FEW_TRAILS, 2L * grid.getOccupiedLocations().size());
        mostKept = 2 * wanted;
        for (Iterator<TrackingField> oldest = kept.values().iterator(); kept.size() > wanted; oldest.remove()) {
            dropField(oldest.next());
        }
    }

    private void dropField(TrackingField trail) {
        bytes -= trail.bytes();
        trail.dropField();
        withFields.remove(trail);
    }
}
