package karst.path.hierarchy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a hierarchy, which no cost changes: a tree of {@link Front}s for each region of a maze. Every edge joins
 * a vertex to one above it in its own front or in an ancestor.
 */
final class EliminationTree {
    /** The weights of a deeper tree could outgrow an array, and would take many gigabytes. */
    static final int MOST_LEVELS = 1 << 15;

    /** For each vertex: its front, its level, its cell and its cost. */
    static final int BYTES_PER_VERTEX = 18;

    /** An arc, by its front, the position of its upper end, and its lower end among the own vertices. */
    record Arc(Front front, int position, int own) {}

    final Vertices vertices;

    /** Each comes after its parent. */
    final List<Front> fronts = new ArrayList<>();

    private final Front[] frontOf;
    private final char[] levelOf;

    /** The cells of the vertices, front by front. */
    private final int[] cells;

    private int placed;
    private int levels;
    private long bytes;

    EliminationTree(Vertices vertices) {
        this.vertices = vertices;
        this.frontOf = new Front[vertices.count()];
        this.levelOf = new char[vertices.count()];
        this.cells = new int[vertices.count()];
        this.bytes = (long) vertices.count() * BYTES_PER_VERTEX + vertices.board.wordCount() * 12L;
    }

    Front addFront(@Nullable Front parent, char[] boundary, int size) {
        Front front = new Front(parent, boundary, size, placed);
        fronts.add(front);
        placed += size;
        levels = Math.max(levels, front.base + size);
        bytes += front.bytes();
        return front;
    }

    void place(int row, int col, Front front, int own) {
        int vertex = vertices.at(row, col);
        frontOf[vertex] = front;
        levelOf[vertex] = (char) (front.base + own);
        cells[front.firstCell + own] = vertices.cellOf(row, col);
    }

    int levels() {
        return levels;
    }

    boolean isTooDeep() {
        return levels > MOST_LEVELS;
    }

    /** Returns what it takes once it has its weights. */
    long bytes() {
        return bytes;
    }

    Front frontOf(int vertex) {
        return frontOf[vertex];
    }

    int levelOf(int vertex) {
        return levelOf[vertex];
    }

    /** Returns the cell of a level that a front has as its own. */
    int cellOf(Front front, int level) {
        return cells[front.firstCell + level - front.base];
    }

    /** Returns the arc between two vertices. Any two that an edge joined when the tree was built have one. */
    @Nullable
    @SuppressWarnings("ReferenceEquality")
    Arc arcBetween(int one, int other) {
        int lower = levelOf[one] > levelOf[other] ? one : other;
        int upper = one ^ other ^ lower;
        Front front = frontOf[lower];
        int position = front.positionOf(levelOf[upper]);
        boolean exists = one != other && position >= 0 && front.ownerOf(levelOf[upper]) == frontOf[upper];
        return exists ? new Arc(front, position, levelOf[lower] - front.base) : null;
    }
}
