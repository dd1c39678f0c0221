package karst.bench;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.Route;

/** Karst as the README shows it, with no call to {@code prepare}. */
final class KarstSolver implements Solver {
    private final PathFinder finder;

    KarstSolver(ChunkedMaze maze) {
        finder = PathFinder.on(maze, Moves.EIGHT);
    }

    @Override
    public double walk(Cell start, Cell goal) {
        Route route = finder.find(start, goal);
        if (route.status() != Route.Status.FOUND) {
            return Double.POSITIVE_INFINITY;
        }
        Odometer odometer = new Odometer(start.row(), start.col());
        for (Cell cell : route.cells()) {
            odometer.visit(cell.row(), cell.col());
        }
        return odometer.length();
    }
}
