package karst.graph;

import karst.maze.Maze;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** Makes the graph of a maze's open cells. It reads them by the maze's iterator, which is quick in every kind. */
final class MazeGraph {
    private static final long MOST_CELLS = 1L << 26;

    /** A vertex, its four edges, and the slack in the arrays that hold them. */
    private static final long BYTES_PER_OPEN_CELL = 150;

    private MazeGraph() {}

    static Graph of(Maze maze) {
        checkSize(maze);
        Graph graph = new Graph();
        int width = maze.getWidth();
        @Nullable Vertex[] latest = new Vertex[width]; // Of each column; null for a wall.
        int cell = 0;
        for (boolean open : maze) {
            int col = cell % width;
            Vertex north = latest[col];
            latest[col] =
                    open ? add(new Vertex(col, cell / width), north, col == 0 ? null : latest[col - 1], graph) : null;
            cell++;
        }
        return graph;
    }

    private static Vertex add(Vertex vertex, @Nullable Vertex north, @Nullable Vertex west, Graph graph) {
        graph.addVertex(vertex);
        if (north != null) {
            graph.addBiEdge(north, vertex);
        }
        if (west != null) {
            graph.addBiEdge(west, vertex);
        }
        return vertex;
    }

    private static void checkSize(Maze maze) {
        if ((long) maze.getWidth() * maze.getHeight() > MOST_CELLS) {
            throw new MazeException("a maze of " + maze.getWidth() + " x " + maze.getHeight()
                    + " is over a graph's limit of 2^26 cells; copy the part that matters with ChunkedMaze.of");
        }
        long openCells = 0;
        for (boolean open : maze) {
            openCells += open ? 1 : 0;
        }
        long megabytes = (openCells * BYTES_PER_OPEN_CELL) >> 20;
        long heap = MemoryBudget.heapBytes() >> 20;
        if (megabytes > heap / 2) {
            throw new MazeException(
                    "the graph of " + openCells + " open cells needs " + megabytes + " MB, over half of Java's heap of "
                            + heap + " MB; give it more, as in -Xmx" + 3 * megabytes + "m");
        }
    }
}
