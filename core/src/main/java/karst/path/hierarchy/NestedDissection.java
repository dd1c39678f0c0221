package karst.path.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import karst.path.grid.Schedule;
import org.jspecify.annotations.Nullable;

/**
 * Builds an {@link EliminationTree} by nested dissection (George, 1973). A {@link Seam} through a connected piece of
 * the graph becomes a {@link Front}, and each piece that is left is dissected in turn.
 */
final class NestedDissection {
    /** A piece of up to so many vertices is one front, since two more would take as much memory as they save. */
    private static final int LARGEST_LEAF = 4;

    private static final int VERTICES_PER_ROUND = 512;
    private static final int WORK_PER_VERTEX = 24;

    /** A connected set of vertices that no front has yet. */
    private static final class Piece {
        /** Where they lie in the order. */
        final int from;

        int to;

        /** The levels of the vertices outside it that an edge leads to. */
        char[] boundary = {};

        Piece(int from) {
            this.from = from;
            this.to = from;
        }
    }

    private final AdjacencyLists graph;
    private final EliminationTree tree;
    private final Schedule schedule;
    private final Seam downRows;
    private final Seam acrossCols;

    /** The vertices, piece by piece, and in each piece row by row. */
    private final int[] order;

    private final int[] scratch;

    /** For each vertex: the number of the latest piece that it was found in; or once it has a level, its complement. */
    private final int[] marks;

    /** For each level, the number of the latest piece that had it in its boundary. */
    private final int[] bounded = new int[EliminationTree.MOST_LEVELS];

    private final char[] boundary = new char[EliminationTree.MOST_LEVELS];
    private int boundarySize;

    // The pieces that the latest separator has left, and the number of the first.
    private final List<Piece> pieces = new ArrayList<>();
    private int firstPiece = 1;

    // The flood looks through the order for vertices to start from. Its queue lies in the scratch array.
    private int scanned;
    private int head;
    private int tail;

    private int separatorSize;

    NestedDissection(AdjacencyLists graph, EliminationTree tree, Schedule schedule) {
        int height = tree.vertices.board.height;
        int width = tree.vertices.board.width;
        int count = tree.vertices.count();
        this.graph = graph;
        this.tree = tree;
        this.schedule = schedule;
        this.downRows = new Seam(graph, graph.rows, graph.cols, height, width, schedule);
        this.acrossCols = new Seam(graph, graph.cols, graph.rows, width, height, schedule);
        this.order = new int[count];
        this.scratch = new int[count];
        this.marks = new int[count];
        Arrays.setAll(order, vertex -> vertex);
    }

    /** Schedules the work. It stops short if the tree grows too deep. */
    void begin() {
        split(0, order.length, null);
    }

    /** Finds the pieces of a range of the order, sorts it by them, and dissects each. */
    private void split(int from, int to, @Nullable Front parent) {
        firstPiece += pieces.size();
        pieces.clear();
        scanned = from;
        head = from;
        tail = from;
        schedule.repeat(() -> flood(to));
        schedule.forRanges(from, to, 4, this::sortByPiece);
        schedule.once(() -> {
            System.arraycopy(scratch, from, order, from, tail - from);
            List<Piece> found = List.copyOf(pieces);
            schedule.forEach(found.size(), index -> dissect(found.get(index), parent));
        });
    }

    private boolean flood(int to) {
        for (int round = 0; round < VERTICES_PER_ROUND; round++) {
            if (head < tail) {
                spreadFrom(scratch[head++]);
            } else if (scanned == to) {
                return false;
            } else if (isUnreached(order[scanned++])) {
                marks[order[scanned - 1]] = firstPiece + pieces.size();
                pieces.add(new Piece(tail));
                scratch[tail++] = order[scanned - 1];
            }
        }
        return true;
    }

    private boolean isUnreached(int vertex) {
        return marks[vertex] >= 0 && marks[vertex] < firstPiece;
    }

    private void spreadFrom(int vertex) {
        int piece = marks[vertex];
        for (int edge = graph.firsts[vertex], end = graph.firsts[vertex + 1]; edge < end; edge++) {
            int next = graph.neighbors[edge];
            int mark = marks[next];
            if (mark >= 0 && mark != piece) {
                marks[next] = piece;
                scratch[tail++] = next;
            } else if (mark < 0 && bounded[~mark] != piece) {
                bounded[~mark] = piece;
                boundary[boundarySize++] = (char) ~mark;
            }
        }
        if (head == tail) {
            Arrays.sort(boundary, 0, boundarySize);
            pieces.get(piece - firstPiece).boundary = Arrays.copyOf(boundary, boundarySize);
            boundarySize = 0;
        }
        schedule.spend(WORK_PER_VERTEX);
    }

    private void sortByPiece(int from, int to) {
        for (int index = from; index < to; index++) {
            if (marks[order[index]] >= 0) {
                scratch[pieces.get(marks[order[index]] - firstPiece).to++] = order[index];
            }
        }
    }

    private void dissect(Piece piece, @Nullable Front parent) {
        if (tree.isTooDeep()) {
            return;
        }
        if (piece.to - piece.from <= LARGEST_LEAF) {
            separate(piece, parent, vertex -> true);
            return;
        }
        downRows.find(order, piece.from, piece.to);
        acrossCols.find(order, piece.from, piece.to);
        schedule.once(() -> {
            Seam seam = downRows.sparsity() <= acrossCols.sparsity() ? downRows : acrossCols;
            separate(piece, parent, vertex -> isSeparator(vertex, seam));
        });
    }

    /** A link, or a step over a joined edge, may cross the seam. One of its ends must then go too. */
    private boolean isSeparator(int vertex, Seam seam) {
        int side = seam.sideOf(vertex);
        if (side != Seam.BEFORE || !graph.hasLongEdges) {
            return side == Seam.ON;
        }
        for (int edge = graph.firsts[vertex]; edge < graph.firsts[vertex + 1]; edge++) {
            if (marks[graph.neighbors[edge]] >= 0 && seam.sideOf(graph.neighbors[edge]) == Seam.AFTER) {
                return true;
            }
        }
        return false;
    }

    /** Makes a front of some vertices of a piece, and goes on with the rest. */
    private void separate(Piece piece, @Nullable Front parent, IntPredicate chosen) {
        separatorSize = 0;
        schedule.forRanges(piece.from, piece.to, graph.hasLongEdges ? WORK_PER_VERTEX : 4, (from, to) -> {
            for (int index = from; index < to; index++) {
                scratch[separatorSize] = order[index];
                separatorSize += chosen.test(order[index]) ? 1 : 0;
            }
        });
        schedule.once(() -> {
            Front front = tree.addFront(parent, piece.boundary, separatorSize);
            for (int own = 0; own < separatorSize && !tree.isTooDeep(); own++) {
                int vertex = scratch[own];
                marks[vertex] = ~(front.base + own);
                tree.place(graph.rows[vertex], graph.cols[vertex], front, own);
            }
            if (separatorSize < piece.to - piece.from && !tree.isTooDeep()) {
                split(piece.from, piece.to, front);
            }
        });
    }
}
