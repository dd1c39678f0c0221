package karst.actors.tracking;

import info.gridworld.actor.Actor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.actors.runtime.TurnTracker;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.FlowField;
import karst.path.PathFinder;
import org.jspecify.annotations.Nullable;

/**
 * The flow field for one {@link TrackingGoal} in one grid, which is rebuilt only when it is out of date. For a chase it
 * spreads only as far as its chasers are, since a longer range would change no route.
 */
final class TrackingField {
    private static final double SHORTEST_RANGE = 16;

    /** A field covers squares of 32 x 32 cells, at up to 24 bytes a cell. */
    private static final int SQUARE = 32;

    private static final int BYTES_PER_CELL = 24;

    /** How many steps of its last route outlive a field. */
    private static final int STEPS_KEPT = 32;

    /** The radius of the first search for the targets near one chaser. */
    private static final int NEAR = 8;

    /** Such searches may cover so many cells for each target, before one field for all chasers is the cheaper. */
    private static final int CELLS_PER_TARGET = 256;

    private final OccupantIndex index;
    private final ObstacleMap obstacleMap;
    private final TrackingGoal goal;

    private long round = TurnTracker.NO_ROUND;
    private @Nullable Version version;

    // These hold for that version.
    private @Nullable List<Cell> targets;
    private @Nullable FlowField field;
    private Map<Cell, FlowSample> keptRoute = Map.of();
    private @Nullable Cell lastAsked;
    private double cellsSearchedNearby;
    private long bytes;

    /** The range that the field was made with, or is to be; infinite if no longer one would cover more. */
    private double fieldRange;

    /** The longest route that has been asked about. */
    private double needed;

    /** All that a field depends on. The target is an actor's cell, or the version of a class's map. */
    private record Version(Object target, long obstacleMap, long listings) {}

    /** Makes one whose field is built at the first query. */
    TrackingField(OccupantIndex index, TrackingGoal goal) {
        this.index = index;
        this.obstacleMap = new ObstacleMap(index, goal.obstacles());
        this.goal = goal;
    }

    /** Returns the way from a cell, as the grid was at the first query of a round; or is now, outside any round. */
    FlowSample sampleAt(Cell from, double range, long now) {
        if (now != round || now == TurnTracker.NO_ROUND) {
            catchUp();
            round = now;
        }
        FlowSample sample = keptRoute.get(from);
        if (sample == null && now == TurnTracker.NO_ROUND && field == null) {
            sample = byNearbyTargets(from, range);
        }
        if (sample == null) {
            sample = byField(from, range);
        }
        lastAsked = from;
        return sample;
    }

    /** Tells whether nothing that it depends on has changed since it caught up. */
    boolean isUpToDate() {
        return latestVersion().equals(version);
    }

    /** Returns about the most memory that its field can be taking. */
    long bytes() {
        return bytes;
    }

    /** Frees the field, but keeps the next steps from the cell last asked about: a lone tracker needs no more. */
    void dropField() {
        if (field != null && lastAsked != null) {
            keptRoute = new HashMap<>();
            Cell cell = lastAsked;
            while (keptRoute.size() < STEPS_KEPT && !keptRoute.containsKey(cell)) {
                FlowSample sample = FlowSample.in(field, cell, flees());
                if (!sample.isKnown() && Double.isFinite(fieldRange) && !flees()) {
                    break; // A chaser with a longer range may yet find a route.
                }
                keptRoute.put(cell, sample);
                cell = field.next(cell);
            }
        }
        field = null;
        bytes = 0;
        fieldRange = firstRange();
    }

    private void catchUp() {
        Version latest = latestVersion();
        if (!latest.equals(version)) {
            version = latest;
            targets = null;
            field = null;
            keptRoute = Map.of();
            cellsSearchedNearby = 0;
            bytes = 0;
            fieldRange = firstRange();
            needed = 0;
        }
    }

    private double firstRange() {
        return goal.fleesWithin().orElse(needed + SHORTEST_RANGE);
    }

    private Version latestVersion() {
        Object target = goal.target() instanceof Class<?> kind
                ? (Object) index.mapOf(kind).getVersion()
                : index.find((Actor) goal.target());
        return new Version(target, obstacleMap.version(), index.listings());
    }

    private FlowSample byField(Cell from, double range) {
        FlowField flow = field != null ? field : flow(fieldRange);
        FlowSample sample = FlowSample.in(flow, from, flees());
        if (!sample.isKnown() && fieldRange < range && isEnclosed(from)) {
            return sample;
        }
        while (!sample.isKnown() && fieldRange < range) {
            flow = flow(Math.min(range, 2 * fieldRange));
            sample = FlowSample.in(flow, from, flees());
        }
        needed = Math.max(needed, Math.min(Math.min(range, flow.farthest()), sample.distance()));
        return sample;
    }

    /** Spares a field of the whole grid for a chaser in a small pocket, which a target in it would have covered. */
    private boolean isEnclosed(Cell from) {
        FlowField around = obstacleMap.finder(targetsNear(from, NEAR)).flowTo(List.of(from), NEAR);
        return isExhausted(around, NEAR);
    }

    /**
     * Answers one chaser of a class from the targets around it, since where they move between queries a field from
     * all of them would serve only once. It gives null when these searches have cost about as much as that field.
     */
    private @Nullable FlowSample byNearbyTargets(Cell from, double range) {
        if (flees() || !(goal.target() instanceof Class<?> kind)) {
            return null;
        }
        double allowed = (double) CELLS_PER_TARGET * (double) index.mapOf(kind).getStoredCellCount();
        for (int radius = NEAR; ; radius *= 2) {
            cellsSearchedNearby += 4.0 * radius * radius;
            if (cellsSearchedNearby >= allowed) {
                return null;
            }
            List<Cell> near = targetsNear(from, radius + 1);
            FlowSample sample = FlowSample.in(obstacleMap.finder(near).flowTo(near, radius), from, false);
            if (sample.isKnown() || radius >= range) {
                return sample;
            }
        }
    }

    /** Returns the targets within so many rows and columns, row by row; or the one actor, wherever it is. */
    private List<Cell> targetsNear(Cell centre, int radius) {
        if (!(goal.target() instanceof Class<?> kind)) {
            return targets();
        }
        ChunkedMaze map = index.mapOf(kind);
        Area whole = index.whole();
        List<Cell> near = new ArrayList<>();
        map.storedCells(
                        new Cell(Math.max(0, centre.row() - radius), Math.max(0, centre.col() - radius)),
                        new Cell(
                                centre.row() + Math.min(radius, whole.bottom() - centre.row()),
                                centre.col() + Math.min(radius, whole.right() - centre.col())))
                .forEach(near::add);
        near.sort(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col));
        return near;
    }

    private List<Cell> targets() {
        if (targets == null) {
            targets = goal.target() instanceof Class<?> kind
                    ? index.cellsOf(kind)
                    : index.find((Actor) goal.target()).stream().toList();
        }
        return targets;
    }

    private FlowField flow(double range) {
        List<Cell> sources = targets();
        PathFinder finder = obstacleMap.finder(sources);
        FlowField flow = flees() ? finder.flowAwayFrom(sources, range) : finder.flowTo(sources, range);
        field = flow;
        fieldRange = isExhausted(flow, range) ? Double.POSITIVE_INFINITY : range;
        bytes = flow.bounds()
                .map(area -> (long) Math.min(
                        Integer.MAX_VALUE,
                        BYTES_PER_CELL * padded(area.top(), area.bottom()) * padded(area.left(), area.right())))
                .orElse(0L);
        return flow;
    }

    private boolean flees() {
        return goal.fleesWithin().isPresent();
    }

    /** Tells whether a field ended at walls, and not at its range. */
    private static boolean isExhausted(FlowField flow, double range) {
        return flow.farthest() + 2 < range;
    }

    private static double padded(int first, int last) {
        return (double) last - first + SQUARE;
    }
}
