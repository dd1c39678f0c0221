package karst.crowd.live;

import java.util.List;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.path.Route;
import karst.path.Search;
import karst.path.field.DistanceField;
import karst.path.field.LiveField;
import karst.path.grid.EditCursor;
import karst.path.grid.StepGraph;
import org.jspecify.annotations.Nullable;

/**
 * The way of a member that no shared field reaches: a route, and a small flow field to a <em>waypoint</em> some steps
 * along it. The field lets it step aside and come back, and the route makes that cost the same in a maze of any size.
 */
final class Itinerary {
    private static final int SHORTEST_STRIDE = 8;
    private static final int LONGEST_STRIDE = 256;

    /** After an edit, a route is looked for again once it is so many ticks old; or this many, if there was none. */
    private static final int ROUTE_TICKS = 32;

    private static final int FAILURE_TICKS = 4;

    /** A jump point takes about so many steps, and so many are needed to begin a search. */
    private static final int STEPS_PER_EXPANSION = 3;

    private static final int STEPS_PER_SEARCH = 300;

    final LiveField field;
    private final PathFinder finder;
    private final StepGraph graph;
    private final Cell goal;

    private @Nullable Search search;
    private List<Cell> route = List.of();
    private boolean hasFailed;

    // When the route was found, and the edits since.
    private long routeTick;
    private EditCursor edits;

    // The index of the waypoint, the steps from one to the next, and at what distance from it the next is due.
    private int waypoint;
    private int stride = SHORTEST_STRIDE;
    private double dueAt;

    Itinerary(PathFinder finder, StepGraph graph, Cell goal, LiveField field) {
        this.finder = finder;
        this.graph = graph;
        this.goal = goal;
        this.field = field;
        this.edits = new EditCursor(graph);
    }

    /** Tells whether the last search found no route. */
    boolean hasFailed() {
        return hasFailed;
    }

    /** Returns the field to follow, if there is one. */
    @Nullable
    DistanceField view() {
        return route.isEmpty() ? null : field.view();
    }

    /** Looks further ahead and aside from now on, as backing out of a long dead end needs. */
    void widen() {
        if (stride < LONGEST_STRIDE) {
            stride *= 2;
            route = List.of();
        }
    }

    /** Does what is due for a member, with a search of up to about so many steps. Returns how many all of it took. */
    long advance(Member member, long tick, long mostSteps) {
        long spent = -field.steps();
        if (!route.isEmpty()) {
            field.catchUp();
            follow(member);
        }
        boolean isOld = edits.hasNews() && tick - routeTick >= (hasFailed ? FAILURE_TICKS : ROUTE_TICKS);
        if (search == null && (isOld || (route.isEmpty() && !hasFailed))) {
            search = finder.begin(new Cell(member.row, member.col), goal);
            spent += STEPS_PER_SEARCH;
        }
        Search running = search;
        if (running != null) {
            long before = running.expandedCount();
            int steps = (int) Math.min(mostSteps / STEPS_PER_EXPANSION + 1, Integer.MAX_VALUE);
            Route found = running.advance(steps).orElse(null);
            spent += found == null ? mostSteps : STEPS_PER_EXPANSION * (running.expandedCount() - before);
            if (found != null) {
                begin(found, member, tick);
            }
        }
        return spent + field.steps();
    }

    private void begin(Route found, Member member, long tick) {
        search = null;
        hasFailed = found.status() != Route.Status.FOUND;
        route = hasFailed ? List.of() : found.cells();
        routeTick = tick;
        edits = new EditCursor(graph);
        waypoint = 0;
        if (!hasFailed) {
            moveWaypoint(member, 0, 2 * stride);
        }
    }

    private void follow(Member member) {
        double distance = field.view().distance(member.row, member.col);
        if (distance == Double.POSITIVE_INFINITY) {
            route = List.of();
        } else if (distance <= dueAt && waypoint < route.size() - 1) {
            moveWaypoint(member, distance, stride);
        }
    }

    /** The field reaches from the new waypoint to the member, and a stride beyond. */
    private void moveWaypoint(Member member, double distance, int steps) {
        double cost = 0;
        double dearest = graph.isOpen(member.row, member.col) ? graph.costOf(member.row, member.col) : 0;
        int end = (int) Math.min((long) waypoint + steps, route.size() - 1);
        for (; waypoint < end; waypoint++) {
            double step = graph.costOf(route.get(waypoint), route.get(waypoint + 1));
            cost += step;
            dearest = Math.max(dearest, step);
        }
        if (cost == Double.POSITIVE_INFINITY) {
            route = List.of();
            return;
        }
        dueAt = cost * stride / steps;
        field.build(
                List.of(route.get(waypoint)),
                distance + cost + stride * Math.max(cost / steps, dearest / SHORTEST_STRIDE));
        member.forgetProgress();
    }
}
