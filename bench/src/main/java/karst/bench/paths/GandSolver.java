package karst.bench.paths;

import com.github.tommyettinger.gand.Int2DirectedGraph;
import com.github.tommyettinger.gdcrux.PointI2;
import karst.maze.Cell;

/** gand at its best, for eight moves: its graph for grids, built in advance, and A* with the octile estimate. */
final class GandSolver implements Solver {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private final SearchMap grid;
    private final PointI2[] points;
    private final Int2DirectedGraph graph = new Int2DirectedGraph();

    GandSolver(SearchMap grid) {
        this.grid = grid;
        this.points = new PointI2[grid.places()];
        for (Cell cell : grid.openCells()) {
            PointI2 point = new PointI2(cell.col(), cell.row());
            points[grid.placeOf(cell)] = point;
            graph.addVertex(point);
        }
        grid.forEachStep((from, to, cost) -> graph.addEdge(points[from], points[to], (float) cost));
    }

    @Override
    public double walk(Cell start, Cell goal) {
        PointI2 from = points[grid.placeOf(start)];
        PointI2 to = points[grid.placeOf(goal)];
        if (from == null || to == null) {
            return Double.POSITIVE_INFINITY;
        }
        var path = graph.algorithms().findShortestPath(from, to, GandSolver::octile);
        RouteMeter meter = new RouteMeter(start, grid);
        for (int index = 0; index < path.size(); index++) {
            PointI2 point = path.get(index);
            meter.visit(point.y, point.x);
        }
        return path.isEmpty() ? Double.POSITIVE_INFINITY : meter.lengthTo(goal);
    }

    private static float octile(PointI2 from, PointI2 to) {
        int down = Math.abs(from.y - to.y);
        int across = Math.abs(from.x - to.x);
        return Math.max(down, across) + (DIAGONAL - 1) * Math.min(down, across);
    }
}
