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
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * The way of a member that no shared field reaches: a route, and a small flow field to a <em>waypoint</em> some steps
 * along it. The field lets it step aside and come back, and the route makes that cost the same in a maze of any size.
 *
 * <p>When the goal shifts a little, the member keeps to its route while the next is looked for, and a search that is
 * under way goes on. Else a goal that moves in every tick would never be found. A route that took long to find
 * is offered to the others of the group, so that a squad needs one search.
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

    /** A goal has shifted a little if the member is so many times as far from it. */
    private static final int DISTANCE_PER_SHIFT = 4;

    /** A goal is near within so many steps, and another's route within so many. */
    private static final int NEAR_GOAL = 64;

    private static final int NEAR_ROUTE = 16;

    final LiveField field;
    private final PathFinder finder;
    private final StepGraph graph;
    private Cell goal;

    // The search that is under way; and the goal of the latest, and the tick in which it began.
    private @Nullable Search search;
    private Cell sought;
    private long searchTick;

    private List<Cell> route = List.of();
    private boolean hasFailed;

    /** Another's route, which it is about to take. */
    private List<Cell> offer = List.of();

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
        this.sought = goal;
        this.field = field;
        this.edits = new EditCursor(graph);
    }

    /** Tells whether the last search found no route. */
    boolean hasFailed() {
        return hasFailed;
    }

    /** Tells whether a search is under way, or will be. */
    boolean isPending() {
        return search != null || !offer.isEmpty() || edits.hasNews() || !sought.equals(goal);
    }

    boolean isSearching() {
        return search != null;
    }

    /** Returns the tick in which the latest search began. */
    long searchTick() {
        return searchTick;
    }

    /** Tells whether a member's search is likely to be a long one. */
    boolean isFar(Member member) {
        return stepsBetween(goal, member) > NEAR_GOAL;
    }

    /** Tells whether it would begin a search. */
    boolean wantsRoute(long tick) {
        boolean isOld = edits.hasNews() && tick - routeTick >= (hasFailed ? FAILURE_TICKS : ROUTE_TICKS);
        return search == null && offer.isEmpty() && (isOld || !sought.equals(goal) || (route.isEmpty() && !hasFailed));
    }

    /** Will take the route that another has just found, if it wants one and that passes near its member. */
    void borrow(Itinerary other, Member member, long tick) {
        if (hasFailed || other.route.isEmpty() || !wantsRoute(tick)) {
            return;
        }
        List<Cell> rest = restOf(other.route, member, tick - other.searchTick);
        if (stepsBetween(rest.get(0), member) <= NEAR_ROUTE) {
            offer = rest;
            sought = other.sought;
            routeTick = tick;
            edits = new EditCursor(graph);
        }
    }

    /** Takes a new goal if that has shifted only a little, and tells whether it has. */
    boolean shiftTo(Cell next, Member member) {
        if (hasFailed
                || lengthBetween(goal, next.row(), next.col())
                        > lengthBetween(next, member.row, member.col) / DISTANCE_PER_SHIFT) {
            return false;
        }
        goal = next;
        return true;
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

    /** Keeps the field up with the edits and ahead of a member. Returns how many steps that took. */
    long keepUp(Member member) {
        long before = field.steps();
        if (!offer.isEmpty()) {
            join(offer, member);
            offer = List.of();
        }
        if (route.isEmpty()) {
            return 0;
        }
        field.catchUp();
        double distance = field.view().distance(member.row, member.col);
        boolean isLast = waypoint == route.size() - 1;
        if (distance == Double.POSITIVE_INFINITY
                || (isLast && distance == 0 && !route.get(waypoint).equals(goal))) {
            route = List.of();
        } else if (distance <= dueAt && !isLast) {
            moveWaypoint(member, distance, stride);
        }
        return field.steps() - before;
    }

    /** Looks for a route if one is due, for up to about so many steps. Returns how many all of it took. */
    long search(Member member, long tick, long mostSteps) {
        long spent = -field.steps();
        if (wantsRoute(tick)) {
            search = finder.begin(new Cell(member.row, member.col), goal);
            sought = goal;
            searchTick = tick;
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
        route = List.of();
        hasFailed = found.status() != Route.Status.FOUND && sought.equals(goal);
        routeTick = tick;
        edits = new EditCursor(graph);
        if (found.status() == Route.Status.FOUND) {
            join(restOf(found.cells(), member, tick - searchTick), member);
        }
    }

    /** Returns a route from where it is nearest to a member, which has walked on for the ticks of the search. */
    private List<Cell> restOf(List<Cell> cells, Member member, long ticks) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index <= ticks && index < cells.size(); index++) {
            double steps = stepsBetween(cells.get(index), member);
            if (steps < least) {
                least = steps;
                nearest = index;
            }
        }
        return cells.subList(nearest, cells.size());
    }

    private void join(List<Cell> cells, Member member) {
        route = cells;
        waypoint = 0;
        double aside = Math.min(stepsBetween(cells.get(0), member), NEAR_ROUTE);
        double price = graph.isOpen(member.row, member.col) ? graph.costOf(member.row, member.col) : 0;
        moveWaypoint(member, aside * Math.max(price, graph.least()), 2 * stride);
    }

    private double stepsBetween(Cell cell, Member member) {
        return (double) lengthBetween(cell, member.row, member.col) / Neighborhood.STRAIGHT;
    }

    private long lengthBetween(Cell cell, int row, int col) {
        return graph.rule().metric().between(cell.row(), cell.col(), row, col);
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
