package karst.path.hierarchy;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node of the {@link EliminationTree}: the vertices of one separator, and an arc from each to every vertex above it.
 * As in the multifrontal method, those arcs are a dense matrix.
 *
 * <p>The <em>level</em> of a vertex counts the vertices above it, so it names a vertex among the ancestors of any
 * front. A front's <em>positions</em> count first its boundary, which is the vertices of its ancestors that its piece
 * of the map touches, and then its <em>own</em> vertices, all by rising level. The matrix has a column for each
 * position, with an entry for each own vertex below that:
 *
 * <pre>
 *             boundary    own
 *   position  0  1  2     3  4  5
 *   own 0     x  x  x
 *   own 1     x  x  x     x
 *   own 2     x  x  x     x  x
 * </pre>
 */
final class Front {
    /** What one takes without the contents of its arrays. */
    private static final int BYTES = 96;

    private static final double[] NO_WEIGHTS = {};

    final @Nullable Front parent;
    final @Nullable Front nextSibling;

    @Nullable
    Front firstChild;

    final char[] boundary;

    /** The level of the first own vertex, and how many there are. */
    final int base;

    final int size;

    /** Where the tree keeps their cells. */
    final int firstCell;

    /** The weight of each arc upward, and then that of each downward. */
    double[] weights = NO_WEIGHTS;

    /** The arcs that a repair must work out again, each as its position times the size, plus its own vertex. */
    @Nullable
    BitSet outdated;

    Front(@Nullable Front parent, char[] boundary, int size, int firstCell) {
        this.parent = parent;
        this.boundary = boundary;
        this.base = parent == null ? 0 : parent.base + parent.size;
        this.size = size;
        this.firstCell = firstCell;
        this.nextSibling = parent == null ? null : parent.firstChild;
        if (parent != null) {
            parent.firstChild = this;
        }
    }

    int positions() {
        return boundary.length + size;
    }

    long arcs() {
        return (long) size * boundary.length + (long) size * (size - 1) / 2;
    }

    long bytes() {
        return BYTES + (long) boundary.length * Character.BYTES + 2 * arcs() * Double.BYTES;
    }

    /** Returns what must be added to the index of an arc's weight upward for that of its weight downward. */
    int downward() {
        return weights.length / 2;
    }

    /** Returns what must be added to an own vertex for the index of its weight upward to a position. */
    int column(int position) {
        int own = position - boundary.length;
        return position * size - (own < 0 ? 0 : (own + 1) * (own + 2) / 2);
    }

    /** Returns the first own vertex that has an arc to a position. */
    int firstBelow(int position) {
        return Math.max(0, position - boundary.length + 1);
    }

    int levelAt(int position) {
        return position < boundary.length ? boundary[position] : base + position - boundary.length;
    }

    /** Returns the first position whose level is at least some level, which must not lie below the front. */
    int positionFrom(int level) {
        if (level >= base || boundary.length == 0) {
            return boundary.length + Math.max(0, level - base);
        }
        int low = 0;
        for (int length = boundary.length; length > 1; length -= length / 2) {
            low += (length / 2) & ((boundary[low + length / 2 - 1] - level) >> (Integer.SIZE - 1));
        }
        return low + (boundary[low] < level ? 1 : 0);
    }

    /** Returns the position of a level, or -1 if it has none. */
    int positionOf(int level) {
        int position = positionFrom(level);
        return levelAt(position) == level ? position : -1;
    }

    /** Returns the front that has a level as its own: this or an ancestor. */
    Front ownerOf(int level) {
        Front front = this;
        while (front.base > level) {
            front = Objects.requireNonNull(front.parent);
        }
        return front;
    }
}
