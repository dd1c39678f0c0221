package karst.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import karst.maze.Cell;
import karst.maze.Maze;

/**
 * gdx-ai at its best: the indexed A*, a node for each open cell, every connection built in advance, the octile
 * estimate, and one path object for all queries.
 */
final class GdxAiSolver implements Solver {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private final Maze maze;
    private final Node[] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();

    GdxAiSolver(Maze maze) {
        this.maze = maze;
        this.nodes = new Node[maze.getWidth() * maze.getHeight()];
        int count = 0;
        for (int cell = 0; cell < nodes.length; cell++) {
            int row = cell / maze.getWidth();
            int col = cell % maze.getWidth();
            if (maze.isOpen(row, col)) {
                nodes[cell] = new Node(count++, row, col, new Array<>(8));
            }
        }
        for (Node node : nodes) {
            if (node != null) {
                connect(node);
            }
        }
        this.finder = new IndexedAStarPathFinder<>(new Cells(count));
    }

    private void connect(Node from) {
        for (int row = from.row - 1; row <= from.row + 1; row++) {
            for (int col = from.col - 1; col <= from.col + 1; col++) {
                boolean moves = row != from.row || col != from.col;
                if (moves && isOpen(row, col) && isOpen(row, from.col) && isOpen(from.row, col)) {
                    float cost = row != from.row && col != from.col ? DIAGONAL : 1;
                    from.steps.add(new Step(from, nodeAt(row, col), cost));
                }
            }
        }
    }

    private boolean isOpen(int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth() && maze.isOpen(row, col);
    }

    private Node nodeAt(int row, int col) {
        return nodes[row * maze.getWidth() + col];
    }

    @Override
    public double walk(Cell start, Cell goal) {
        Node from = nodeAt(start.row(), start.col());
        Node to = nodeAt(goal.row(), goal.col());
        path.clear();
        if (from == null || to == null || !finder.searchNodePath(from, to, GdxAiSolver::octile, path)) {
            return Double.POSITIVE_INFINITY;
        }
        Odometer odometer = new Odometer(start.row(), start.col());
        for (int index = 0; index < path.getCount(); index++) {
            Node node = path.get(index);
            odometer.visit(node.row, node.col);
        }
        return odometer.length();
    }

    private static float octile(Node from, Node to) {
        int down = Math.abs(from.row - to.row);
        int across = Math.abs(from.col - to.col);
        return Math.max(down, across) + (DIAGONAL - 1) * Math.min(down, across);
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
