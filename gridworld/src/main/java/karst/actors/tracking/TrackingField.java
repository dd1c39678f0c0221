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
 * The ways to or from a quarry in one grid: a flow field that is made again only when it is out of date. For a chase it
 * spreads only as far as its chasers are, since a longer range would change no route.
 */
final class TrackingField {
    private static final double SHORTEST_SPREAD = 16;

    /** A field covers squares of 32 x 32 cells, at up to 24 bytes a cell. */
    private static final int SQUARE = 32;

    private static final int BYTES_PER_CELL = 24;

    /** How many steps of its last route outlive a field. */
    private static final int STEPS_KEPT = 32;

    /** The radius of the first search for the quarries near one chaser. */
    private static final int NEAR = 8;

    /** Such searches may cover so many cells for each quarry, before one field for all chasers is the cheaper. */
    private static final int CELLS_PER_QUARRY = 256;

    private final OccupantIndex index;
    private final ObstacleMap ground;
    private final TrackingGoal pursuit;

    private long round = TurnTracker.NO_ROUND;
    private @Nullable Version version;

    // These hold for that version.
    private @Nullable List<Cell> quarries;
    private @Nullable FlowField field;
    private Map<Cell, FlowSample> keptRoute = Map.of();
    private @Nullable Cell lastAsked;
    private double cellsSearchedNearby;
    private long bytes;

    /** The range that the field was made with, or is to be; infinite if no longer one would cover more. */
    private double spread;

    /** The longest route that has been asked about. */
    private double needed;

    /** All that a field depends on. The quarry is an actor's cell, or the version of a class's map. */
    private record Version(Object quarry, long ground, long listings) {}

    /** Makes a trail that leads nowhere yet. */
    TrackingField(OccupantIndex index, TrackingGoal pursuit) {
        this.index = index;
        this.ground = new ObstacleMap(index, pursuit.obstacles());
        this.pursuit = pursuit;
    }

    /** Returns the way from a cell, as the grid was at the first question of a round; or is now, outside any round. */
    FlowSample headingAt(Cell from, double range, long now) {
        if (now != round || now == TurnTracker.NO_ROUND) {
            catchUp();
            round = now;
        }
        FlowSample heading = keptRoute.get(from);
        if (heading == null && now == TurnTracker.NO_ROUND && field == null) {
            heading = byNearbyQuarries(from, range);
        }
        if (heading == null) {
            heading = byField(from, range);
        }
        lastAsked = from;
        return heading;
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
                FlowSample heading = FlowSample.in(field, cell, flees());
                if (!heading.isKnown() && Double.isFinite(spread) && !flees()) {
                    break; // A chaser with a longer range may yet find a route.
                }
                keptRoute.put(cell, heading);
                cell = field.next(cell);
            }
        }
        field = null;
        bytes = 0;
        spread = firstSpread();
    }

    private void catchUp() {
        Version latest = latestVersion();
        if (!latest.equals(version)) {
            version = latest;
            quarries = null;
            field = null;
            keptRoute = Map.of();
            cellsSearchedNearby = 0;
            bytes = 0;
            spread = firstSpread();
            needed = 0;
        }
    }

    private double firstSpread() {
        return pursuit.fleesWithin().orElse(needed + SHORTEST_SPREAD);
    }

    private Version latestVersion() {
        Object quarry = pursuit.quarry() instanceof Class<?> kind
                ? (Object) index.mapOf(kind).getVersion()
                : index.find((Actor) pursuit.quarry());
        return new Version(quarry, ground.version(), index.listings());
    }

    private FlowSample byField(Cell from, double range) {
        FlowField flow = field != null ? field : flow(spread);
        FlowSample heading = FlowSample.in(flow, from, flees());
        if (!heading.isKnown() && spread < range && isShutIn(from)) {
            return heading;
        }
        while (!heading.isKnown() && spread < range) {
            flow = flow(Math.min(range, 2 * spread));
            heading = FlowSample.in(flow, from, flees());
        }
        needed = Math.max(needed, Math.min(Math.min(range, flow.farthest()), heading.distance()));
        return heading;
    }

    /** Spares a field of the whole grid for a chaser in a small pocket, which a quarry in it would have covered. */
    private boolean isShutIn(Cell from) {
        FlowField around = ground.finder(quarriesNear(from, NEAR)).flowTo(List.of(from), NEAR);
        return isExhausted(around, NEAR);
    }

    /**
     * Answers one chaser of a class from the quarries around it, since where they move between questions a field from
     * all of them would serve only once. It gives null when these searches have cost about as much as that field.
     */
    private @Nullable FlowSample byNearbyQuarries(Cell from, double range) {
        if (flees() || !(pursuit.quarry() instanceof Class<?> kind)) {
            return null;
        }
        double allowed = (double) CELLS_PER_QUARRY * (double) index.mapOf(kind).getStoredCellCount();
        for (int radius = NEAR; ; radius *= 2) {
            cellsSearchedNearby += 4.0 * radius * radius;
            if (cellsSearchedNearby >= allowed) {
                return null;
            }
            List<Cell> near = quarriesNear(from, radius + 1);
            FlowSample heading = FlowSample.in(ground.finder(near).flowTo(near, radius), from, false);
            if (heading.isKnown() || radius >= range) {
                return heading;
            }
        }
    }

    /** Returns the quarries within so many rows and columns, row by row; or the one actor, wherever it is. */
    private List<Cell> quarriesNear(Cell centre, int radius) {
        if (!(pursuit.quarry() instanceof Class<?> kind)) {
            return quarries();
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

    private List<Cell> quarries() {
        if (quarries == null) {
            quarries = pursuit.quarry() instanceof Class<?> kind
                    ? index.cellsOf(kind)
                    : index.find((Actor) pursuit.quarry()).stream().toList();
        }
        return quarries;
    }

    private FlowField flow(double range) {
        List<Cell> sources = quarries();
        PathFinder finder = ground.finder(sources);
        FlowField flow = flees() ? finder.flowAwayFrom(sources, range) : finder.flowTo(sources, range);
        field = flow;
        spread = isExhausted(flow, range) ? Double.POSITIVE_INFINITY : range;
        bytes = flow.bounds()
                .map(area -> (long) Math.min(
                        Integer.MAX_VALUE,
                        BYTES_PER_CELL * padded(area.top(), area.bottom()) * padded(area.left(), area.right())))
                .orElse(0L);
        return flow;
    }

    private boolean flees() {
        return pursuit.fleesWithin().isPresent();
    }

    /** Tells whether a field ended at walls, and not at its range. */
    private static boolean isExhausted(FlowField flow, double range) {
        return flow.farthest() + 2 < range;
    }

    private static double padded(int first, int last) {
        return (double) last - first + SQUARE;
    }
}
