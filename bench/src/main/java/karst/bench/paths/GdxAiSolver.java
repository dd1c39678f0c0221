package karst.bench.paths;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import karst.maze.Cell;

/**
 * gdx-ai at its best: the indexed A*, a node for each open cell, every connection built in advance, the distance over
 * open ground as the estimate, and one path object for all queries.
 */
final class GdxAiSolver implements Solver {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private final SearchMap grid;
    private final Node[] nodes;
    private final Heuristic<Node> estimate;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();

    GdxAiSolver(SearchMap grid) {
        this.grid = grid;
        this.nodes = new Node[grid.places()];
        int degree = grid.moves().neighbors(new Cell(0, 0)).size();
        int count = 0;
        for (Cell cell : grid.openCells()) {
            nodes[grid.placeOf(cell)] = new Node(count++, cell.row(), cell.col(), new Array<>(degree));
        }
        grid.forEachStep((from, to, cost) -> nodes[from].steps.add(new Step(nodes[from], nodes[to], (float) cost)));
        this.estimate = estimateFor(grid);
        this.finder = new IndexedAStarPathFinder<>(new Cells(count));
    }

    @Override
    public double walk(Cell start, Cell goal) {
        Node from = nodes[grid.placeOf(start)];
        Node to = nodes[grid.placeOf(goal)];
        path.clear();
        if (from == null || to == null || !finder.searchNodePath(from, to, estimate, path)) {
            return Double.POSITIVE_INFINITY;
        }
        RouteMeter meter = new RouteMeter(start, grid);
        for (int index = 0; index < path.getCount(); index++) {
            Node node = path.get(index);
            meter.visit(node.row, node.col);
        }
        return meter.lengthTo(goal);
    }

    /** With links or a road the usual estimate is too high, so it has none. */
    private static Heuristic<Node> estimateFor(SearchMap grid) {
        if (!grid.variant().links().isEmpty()
                || (grid.terrain() != null && grid.terrain().least() < 1)) {
            return (from, to) -> 0;
        }
        int width = grid.maze().getWidth();
        int height = grid.maze().getHeight();
        if (grid.variant().wraps()) {
            return (from, to) -> octile(shorterWay(from.row - to.row, height), shorterWay(from.col - to.col, width));
        }
        return switch (grid.moves()) {
            case FOUR -> GdxAiSolver::manhattan;
            case EIGHT -> (from, to) -> octile(Math.abs(from.row - to.row), Math.abs(from.col - to.col));
            case EIGHT_UNIFORM -> (from, to) -> Math.max(Math.abs(from.row - to.row), Math.abs(from.col - to.col));
            case HEX_ODD_ROWS -> GdxAiSolver::hexDistance;
            default -> throw new IllegalArgumentException("no benchmark has the moves " + grid.moves());
        };
    }

    private static float octile(int down, int across) {
        return Math.max(down, across) + (DIAGONAL - 1) * Math.min(down, across);
    }

    private static int shorterWay(int difference, int side) {
        return Math.min(Math.abs(difference), side - Math.abs(difference));
    }

    private static float hexDistance(Node from, Node to) {
        int down = Math.abs(from.row - to.row);
        int halves = Math.abs(2 * (from.col - to.col) + (from.row & 1) - (to.row & 1));
        return Math.max(down, (down + halves) >> 1);
    }

    private static float manhattan(Node from, Node to) {
        return Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
    }

    private record Node(int index, int row, int col, Array<Connection<Node>> steps) {}

    private record Step(Node from, Node to, float cost) implements Connection<Node> {
        @Override
        public float getCost() {
            return cost;
        }

        @Override
        public Node getFromNode() {
            return from;
        }

        @Override
        public Node getToNode() {
            return to;
        }
    }

    private record Cells(int count) implements IndexedGraph<Node> {
        @Override
        public int getIndex(Node node) {
            return node.index;
        }

        @Override
        public int getNodeCount() {
            return count;
        }

        @Override
        public Array<Connection<Node>> getConnections(Node node) {
            return node.steps;
        }
    }
}
