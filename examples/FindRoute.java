import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.Route;

/** Builds a wall in a world far too large to store cell by cell, and finds the way round it. */
public final class FindRoute {
    private FindRoute() {}

    public static void main(String[] args) {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000, true);
        world.fill(new Cell(10, 0), new Cell(19, 5_000), false);

        PathFinder finder = PathFinder.on(world, Moves.EIGHT);
        Route route = finder.find(new Cell(0, 0), new Cell(40, 7));
        System.out.println(route.status() + " in " + (route.cells().size() - 1) + " steps");

        world.fill(new Cell(10, 3), new Cell(19, 3), true);
        System.out.println(finder.find(new Cell(0, 0), new Cell(40, 7)).waypoints());
    }
}
