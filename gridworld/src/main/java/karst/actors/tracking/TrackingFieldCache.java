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
 * A thread's LRU cache of the {@link TrackingField}s in the grid that it used last. The oldest drop their flow fields
 * to stay within a share of the heap, and are evicted if there are far more entries than actors.
 */
public final class TrackingFieldCache {
    private static final ThreadLocal<TrackingFieldCache> OWN = ThreadLocal.withInitial(TrackingFieldCache::new);
    private static final int FEW_FIELDS = 4_096;
    private static final long MOST_BYTES = MemoryBudget.heapBytes() / 8;

    // Both have the one used longest ago first.
    private final Map<Key, TrackingField> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<TrackingField> withFields = new LinkedHashSet<>();

    private @Nullable OccupantIndex index;
    private long bytes;
    private long capacity = FEW_FIELDS;

    /** A field that follows every move within a step is kept apart from the one that trackers move by. */
    private record Key(TrackingGoal goal, boolean followsEveryMove) {}

    private TrackingFieldCache() {}

    /**
     * Returns the way from a cell, if the range allows: as of this step, or as of now outside any step.
     *
     * @param isUpToDate asks for the distance as of now in any case, and then only the distance is to be read
     */
    public static FlowSample sample(
            Location from, double range, TrackingGoal goal, Grid<Actor> grid, boolean isUpToDate) {
        return OWN.get().find(from, range, goal, grid, isUpToDate);
    }

    @SuppressWarnings("ReferenceEquality") // An equal grid is still another one.
    private FlowSample find(Location from, double range, TrackingGoal goal, Grid<Actor> grid, boolean isUpToDate) {
        if (index == null || index.grid() != grid) {
            index = OccupantIndex.of(grid);
            entries.clear();
            withFields.clear();
            bytes = 0;
            capacity = FEW_FIELDS;
        }
        OccupantIndex actors = index;
        Cell cell = actors.cellOf(from);
        if (!actors.contains(cell)) {
            return FlowSample.NONE;
        }
        long round = TurnTracker.ofThisThread().round();
        actors.catchUp(round);
        TrackingField field = entries.computeIfAbsent(new Key(goal, false), key -> new TrackingField(actors, goal));
        FlowSample sample = ask(field, cell, range, round);
        if (isUpToDate && !field.isUpToDate()) {
            field = entries.computeIfAbsent(
                    new Key(goal.asChase(), true), key -> new TrackingField(actors, key.goal()));
            sample = ask(field, cell, range, TurnTracker.NO_ROUND);
        }
        evictSurplus(grid);
        return sample;
    }

    private FlowSample ask(TrackingField field, Cell from, double range, long round) {
        withFields.remove(field);
        bytes -= field.bytes();
        try {
            return field.sampleAt(from, range, round);
        } finally {
            bytes += field.bytes();
            while (bytes > MOST_BYTES && !withFields.isEmpty()) {
                dropField(withFields.iterator().next());
            }
            withFields.add(field);
        }
    }

    /** Counts the actors only when the entries outgrow the last count, and then leaves room for as many again. */
    private void evictSurplus(Grid<Actor> grid) {
        if (entries.size() <= capacity) {
            return;
        }
        long wanted = Math.max(FEW_FIELDS, 2L * grid.getOccupiedLocations().size());
        capacity = 2 * wanted;
        for (Iterator<TrackingField> oldest = entries.values().iterator(); entries.size() > wanted; oldest.remove()) {
            dropField(oldest.next());
        }
    }

    private void dropField(TrackingField field) {
        bytes -= field.bytes();
        field.dropField();
        withFields.remove(field);
    }
}
