package karst.bench.paths;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.opt.graph.sparse.IncomingEdgesSupport;
import org.jgrapht.opt.graph.sparse.SparseIntDirectedWeightedGraph;

/**
 * JGraphT at its best, for eight moves: its sparse graph, built in advance, and A* with the octile estimate. Weights
 * are whole numbers, which doubles add exactly; with the square root of 2, rounding makes its A* throw.
 */
final class JGraphTSolver implements Solver {
    private static final double STRAIGHT = 195_025;
    private static final double DIAGONAL = 275_807;

    private final SearchMap grid;
    private final int width;
    private final AStarShortestPath<Integer, Integer> search;

    JGraphTSolver(SearchMap grid) {
        this.grid = grid;
        this.width = grid.maze().getWidth();
        List<Triple<Integer, Integer, Double>> edges = new ArrayList<>();
        grid.forEachStep((from, to, cost) -> edges.add(Triple.of(from, to, Math.rint(cost * STRAIGHT))));
        this.search = new AStarShortestPath<>(
                new SparseIntDirectedWeightedGraph(grid.places(), edges, IncomingEdgesSupport.NO_INCOMING_EDGES),
                this::octile);
    }

    @Override
    public double walk(Cell start, Cell goal) {
        GraphPath<Integer, Integer> path = search.getPath(grid.placeOf(start), grid.placeOf(goal));
        if (path == null) {
            return Double.POSITIVE_INFINITY;
        }
        RouteMeter meter = new RouteMeter(start, grid);
        for (int place : path.getVertexList()) {
            meter.visit(place / width, place % width);
        }
        return meter.lengthTo(goal);
    }

    private double octile(int from, int to) {
        int down = Math.abs(from / width - to / width);
        int across = Math.abs(from % width - to % width);
        return STRAIGHT * Math.max(down, across) + (DIAGONAL - STRAIGHT) * Math.min(down, across);
    }
}
