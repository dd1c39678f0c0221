package karst.path;

import java.util.Arrays;
import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/**
 * A label for each open cell of a rectangle, such that no route joins two cells with different labels. Since a diagonal
 * step needs the cells beside it open, the regions are the same for four moves as for eight.
 *
 * <p>Each row is a list of spans of open cells, and spans that touch are united. All that reach a side of the rectangle
 * beyond which the maze goes on are taken to meet out there, and share the label OUTSIDE with every cell beyond.
 *
 * <p>After an edit only its rows are read again. Regions then merge but never split, so the labels stay safe and cease
 * to be {@link #isExact exact}. Many threads may read while nobody calls {@link #catchUp}.
 */
final class Regions {
    static final int OUTSIDE = 0;

    // A row holds three numbers for each span, from west to east: its first and last column, and its own number.
    static final int FIRST = 0;
    static final int LAST = 1;
    static final int NUMBER = 2;
    static final int FIELDS = 3;

    static final long MOST_CELLS = 1 << 28;

    private static final long MOST_WORDS = MOST_CELLS / Long.SIZE * 9 / 8;
    private static final long MOST_WORDS_WITH_BARS = MOST_WORDS / 4;
    private static final int BYTES_PER_SPAN = 24;
    private static final int[] NO_SPANS = {};

    private final Ground ground;
    private final Area area;
    private final int[][] rows;
    private int[] scratch = new int[Long.SIZE * FIELDS];

    /** For each span, the one that it was united with; or for the root of a region, minus the number of its spans. */
    private int[] parents = {-1};

    private int spans = 1;
    private long mostSpans = Runtime.getRuntime().maxMemory() / 8 / BYTES_PER_SPAN;
    private boolean exact = true;

    private Regions(Ground ground, Area area) {
        this.ground = ground;
        this.area = area;
        this.rows = new int[area.bottom() - area.top() + 1][];
        Arrays.fill(rows, NO_SPANS);
    }

    /** Labels a rectangle, unless it has over 2<sup>28</sup> cells or would take an eighth of the heap. */
    static @Nullable Regions of(Ground ground, Area area) {
        long words = (area.bottom() - area.top() + 1L) * ((area.right() - area.left()) / Long.SIZE + 1);
        if (words > (ground.hasBars() ? MOST_WORDS_WITH_BARS : MOST_WORDS)) {
            return null;
        }
        Regions regions = new Regions(ground, area);
        if (!regions.read(area.top(), area.bottom())) {
            return null;
        }
        regions.settle();
        return regions;
    }

    Area area() {
        return area;
    }

    /** Tells whether cells with the same label, other than OUTSIDE, are sure to be joined. */
    boolean isExact() {
        return exact;
    }

    /** Takes in an edit, or tells that labelling afresh is the better course. Then this must not be used again. */
    boolean catchUp(Area changed) {
        exact = false;
        return changed.bottom() - changed.top() <= rows.length / 4 && read(changed.top(), changed.bottom());
    }

    /** Returns the label of an open cell. */
    int labelOf(int row, int col) {
        if (row < area.top() || row > area.bottom() || col < area.left() || col > area.right()) {
            return OUTSIDE;
        }
        int[] line = spansOf(row);
        return labelOfSpan(line[firstEndingFrom(line, col) + NUMBER]);
    }

    int[] spansOf(int row) {
        return rows[row - area.top()];
    }

    /** Returns where the fields of the first span that ends at or after a column begin; the length if none does. */
    static int firstEndingFrom(int[] line, int col) {
        int low = 0;
        int high = line.length / FIELDS;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (line[middle * FIELDS + LAST] < col) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low * FIELDS;
    }

    int labelOfSpan(int span) {
        int root = span;
        while (parents[root] >= 0) {
            root = parents[root];
        }
        return root;
    }

    private boolean read(int top, int bottom) {
        for (int line = top - area.top(); line <= bottom - area.top(); line++) {
            rows[line] = readSpans(area.top() + line);
            if (spans > mostSpans) {
                return false;
            }
            uniteTouching(rows[line], line > 0 ? rows[line - 1] : NO_SPANS);
            uniteTouching(rows[line], line + 1 < rows.length ? rows[line + 1] : NO_SPANS);
        }
        return true;
    }

    private int[] readSpans(int row) {
        int length = 0;
        long before = 0;
        // Where a cell differs from its western neighbour, a span begins or has ended.
        for (long col = area.left(); col <= area.right() + 1L; col += Long.SIZE) {
            int count = (int) Math.min(Long.SIZE, area.right() + 1L - col);
            long open = count == 0 ? 0 : ground.openBits(row, (int) col, count);
            if (length + Long.SIZE * FIELDS > scratch.length) {
                scratch = Arrays.copyOf(scratch, 2 * scratch.length);
            }
            for (long edges = open ^ (open << 1 | before); edges != 0; edges &= edges - 1) {
                int edge = (int) col + Long.numberOfTrailingZeros(edges);
                if (length % FIELDS == FIRST) {
                    scratch[length++] = edge;
                } else {
                    scratch[length++] = edge - 1;
                    scratch[length] = newSpan(row, scratch[length - 2], edge - 1);
                    length++;
                }
            }
            before = open >>> (Long.SIZE - 1);
        }
        return length == 0 ? NO_SPANS : Arrays.copyOf(scratch, length);
    }

    private int newSpan(int row, int first, int last) {
        if (spans == parents.length) {
            parents = Arrays.copyOf(parents, 2 * spans);
        }
        boolean leaves = (row == area.top() && row > 0)
                || (row == area.bottom() && row < ground.height() - 1)
                || (first == area.left() && first > 0)
                || (last == area.right() && last < ground.width() - 1);
        parents[spans] = leaves ? OUTSIDE : -1;
        return spans++;
    }

    private void uniteTouching(int[] line, int[] other) {
        int at = 0;
        int otherAt = 0;
        while (at < line.length && otherAt < other.length) {
            if (line[at + FIRST] <= other[otherAt + LAST] && other[otherAt + FIRST] <= line[at + LAST]) {
                unite(labelOfSpan(line[at + NUMBER]), labelOfSpan(other[otherAt + NUMBER]));
            }
            if (line[at + LAST] < other[otherAt + LAST]) {
                at += FIELDS;
            } else {
                otherAt += FIELDS;
            }
        }
    }

    /** Hangs the smaller region under the larger, which keeps the trees shallow; but OUTSIDE always stays a root. */
    private void unite(int one, int other) {
        if (one != other) {
            int root = one == OUTSIDE || (other != OUTSIDE && parents[one] < parents[other]) ? one : other;
            int child = one ^ other ^ root;
            parents[root] += parents[child];
            parents[child] = root;
        }
    }

    /** Points each span at its root, and leaves room for about as many again, which edits use up. */
    private void settle() {
        for (int span = 0; span < spans; span++) {
            if (parents[span] >= 0) {
                parents[span] = labelOfSpan(span);
            }
        }
        mostSpans = Math.min(mostSpans, 4L * (spans + rows.length));
    }
}
