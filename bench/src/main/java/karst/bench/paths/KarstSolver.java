package karst.bench.paths;

import java.util.List;
import java.util.function.BiFunction;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.path.Route;

/** Karst, by any of its ways to a route. Threads may share it. */
record KarstSolver(SearchMap grid, BiFunction<Cell, Cell, Route> search) implements Solver {

    static KarstSolver unprepared(SearchMap grid) {
        return using(grid.newFinder(), grid);
    }

    private static KarstSolver using(PathFinder finder, SearchMap grid) {
        List<Cell> occupied = grid.variant().occupied();
        return new KarstSolver(
                grid, occupied.isEmpty() ? finder::find : (start, goal) -> finder.find(start, goal, occupied));
    }

    static KarstSolver prepared(SearchMap grid) {
        PathFinder finder = grid.newFinder();
        List<Cell> doors = grid.variant().doors();
        doors.forEach(door -> grid.maze().setCell(door.row(), door.col(), false));
        finder.prepare();
        doors.forEach(door -> grid.maze().setCell(door.row(), door.col(), true));
        return using(finder, grid);
    }

    /** Makes a new finder for each query, so nothing is remembered. */
    static KarstSolver forgetful(SearchMap grid) {
        return new KarstSolver(grid, (start, goal) -> grid.newFinder().find(start, goal));
    }

    /** Makes a flow field of the whole map for each query, and follows it. */
    static KarstSolver byField(SearchMap grid) {
        PathFinder finder = grid.newFinder();
        return new KarstSolver(
                grid, (start, goal) -> finder.flowTo(List.of(goal)).routeFrom(start));
    }

    @Override
    public double walk(Cell start, Cell goal) {
        Route route = search.apply(start, goal);
        if (route.status() == Route.Status.UNREACHABLE) {
            return Double.POSITIVE_INFINITY;
        }
        RouteMeter meter = new RouteMeter(start, grid);
        route.forEachCell(meter);
        return meter.lengthTo(goal);
    }
}
