package karst.path.grid;

import java.util.Arrays;
import karst.maze.Area;
import karst.memory.MemoryBudget;
import karst.path.step.Axis;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * Connected-component labelling: a label for each open cell of a rectangle, such that no route joins two cells with
 * different labels, unless it takes a link.
 *
 * <p>Each row is a list of spans of open cells, and spans that touch are united. All that reach a side of the rectangle
 * beyond which the maze goes on are taken to meet out there, and share the label OUTSIDE with every cell beyond. With
 * wrap-around, the rectangle is one that {@link ClearanceView#around} gives.
 *
 * <p>Labelling is {@linkplain #advance advanced} a few rows at a time, and the maze may be edited meanwhile. After an
 * edit only its rows are read again. Regions then merge but never split, so the labels stay safe and cease
 * to be {@link #isExact exact}. Many threads may read while nobody calls {@link #takeIn}.
 */
public final class ConnectedRegions {
    public static final int OUTSIDE = 0;

    /** The label of a cell that was closed when its row was read. */
    static final int CLOSED = -1;

    // A row holds three numbers for each span, from west to east: its first and last column, and its own number.
    public static final int FIRST = 0;
    public static final int LAST = 1;
    public static final int NUMBER = 2;
    public static final int FIELDS = 3;

    public static final long MOST_CELLS = 1 << 28;

    private static final long MOST_WORDS = MOST_CELLS / Long.SIZE * 9 / 8;
    private static final long MOST_WORDS_WITH_BARS = MOST_WORDS / 4;
    private static final int BYTES_PER_SPAN = 24;
    private static final int BYTES_PER_ROW = 24;
    private static final int BYTES_WHEN_EMPTY = 200;

    // Reading a word or a span is a unit of work. A word takes longer if the cost of each cell must be read too.
    private static final int WORK_PER_STEP = 16;
    private static final int WORK_PER_BARRED_WORD = 32;
    private static final int SPANS_SETTLED_PER_WORK = 8;

    /** While it labels, a taller edit is taken for open ground from then on, or one in each slice could outrun it. */
    private static final int MOST_ROWS_READ_AGAIN = 16;

    private static final int[] NO_SPANS = {};

    private final ClearanceView ground;
    private final StepRule rule;
    private final Area area;
    private final int[][] rows;
    private final AreaCover assumedOpen = new AreaCover();
    private int[] scratch = NO_SPANS;

    /** For each span, the one that it was united with; or for the root of a region, minus the number of its spans. */
    private int[] parents = {-1};

    private int spans = 1;
    private long mostSpans;
    private boolean exact = true;

    // How far the labelling has come: it reads the rows, and then points each span at its root.
    private int rowsRead;
    private int spansSettled;
    private int spansWhenRead;
    private boolean complete;

    /** Begins to label a rectangle that {@link #canLabel} allows, in no more than so many bytes. */
    public ConnectedRegions(ClearanceView ground, Area area, long mostBytes) {
        this.ground = ground;
        this.rule = ground.rule();
        this.area = area;
        this.rows = new int[area.bottom() - area.top() + 1][];
        this.mostSpans = (mostBytes - (long) rows.length * BYTES_PER_ROW) / BYTES_PER_SPAN;
        Arrays.fill(rows, NO_SPANS);
    }

    /** Tells whether spans can stand for a grid's regions, which needs the cells of a row to share their sides. */
    public static boolean suits(StepRule rule) {
        return rule.moves().shape() != Neighborhood.Shape.DIAMOND;
    }

    /** Returns how many bytes of a budget one labelling may take. */
    public static long shareOf(MemoryBudget budget) {
        return budget.bytes() / 4;
    }

    /**
     * Tells whether a rectangle is small enough to try: 2<sup>28</sup> cells, or a quarter of that with barred ones.
     */
    public static boolean canLabel(ClearanceView ground, Area area, long mostBytes) {
        long height = area.bottom() - area.top() + 1L;
        return height * wordsAcross(area) <= (ground.isBarredByCosts() ? MOST_WORDS_WITH_BARS : MOST_WORDS)
                && height * BYTES_PER_ROW < mostBytes;
    }

    /** Labels a rectangle at once, unless it is too large or would take more than so many bytes. */
    public static @Nullable ConnectedRegions of(ClearanceView ground, Area area, long mostBytes) {
        if (!canLabel(ground, area, mostBytes)) {
            return null;
        }
        ConnectedRegions regions = new ConnectedRegions(ground, area, mostBytes);
        while (!regions.isComplete() && !regions.isTooLarge()) {
            regions.advance(Integer.MAX_VALUE);
        }
        return regions.isComplete() ? regions : null;
    }

    /** Works for about as long as so many steps of a search take, but at least for a row. Returns how long it did. */
    public int advance(int steps) {
        long allowed = (long) steps * WORK_PER_STEP;
        long workPerWord = ground.isBarredByCosts() ? WORK_PER_BARRED_WORD : 1;
        long workPerRow = wordsAcross(area) * workPerWord * ground.moverSize().height();
        long work = 0;
        for (; work < allowed && rowsRead < rows.length && !isTooLarge(); rowsRead++) {
            read(rowsRead);
            work += workPerRow + rows[rowsRead].length / FIELDS;
            spansWhenRead = spans;
        }
        if (work < allowed && !isTooLarge()) {
            work += settle((allowed - work) * SPANS_SETTLED_PER_WORK) / SPANS_SETTLED_PER_WORK;
        }
        return (int) Math.min(steps, 1 + work / WORK_PER_STEP);
    }

    public boolean isComplete() {
        return complete;
    }

    /** Tells whether it has outgrown its memory. Then it must not be used again. */
    public boolean isTooLarge() {
        return spans > mostSpans;
    }

    public long bytes() {
        return BYTES_WHEN_EMPTY + (long) rowsRead * BYTES_PER_ROW + (long) spans * BYTES_PER_SPAN;
    }

    public Area area() {
        return area;
    }

    /** Tells whether cells with the same label, other than OUTSIDE, are sure to be joined. */
    public boolean isExact() {
        return exact;
    }

    /** Takes in an edit, or tells that labelling afresh is the better course. Then this must not be used again. */
    public boolean takeIn(Area changed) {
        for (Area image : rule.imagesIn(changed, area)) {
            if (!takeInPart(image.overlap(area).orElseThrow())) {
                return false;
            }
        }
        return true;
    }

    private boolean takeInPart(Area part) {
        int first = part.top() - area.top();
        if (assumedOpen.holds(part)) {
            return true;
        }
        if (!complete && part.bottom() - part.top() >= MOST_ROWS_READ_AGAIN) {
            exact = false;
            rowsRead = Math.min(rowsRead, assumedOpen.add(part).top() - area.top());
            return true;
        }
        int last = Math.min(part.bottom() - area.top(), rowsRead - 1);
        if (last - first > Math.max(rows.length / 4, MOST_ROWS_READ_AGAIN)) {
            return false;
        }
        for (int line = first; line <= last && !isTooLarge(); line++) {
            exact = false;
            read(line);
        }
        return !isTooLarge();
    }

    public int labelOf(int cellRow, int cellCol) {
        int row = rule.rows().imageFrom(cellRow, area.top());
        int col = rule.cols().imageFrom(cellCol, area.left());
        if (row < area.top() || row > area.bottom() || col < area.left() || col > area.right()) {
            return OUTSIDE;
        }
        int[] line = spansOf(row);
        int at = firstEndingFrom(line, col);
        return at < line.length && line[at + FIRST] <= col ? labelOfSpan(line[at + NUMBER]) : CLOSED;
    }

    public int[] spansOf(int row) {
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

    public int labelOfSpan(int span) {
        int root = span;
        while (parents[root] >= 0) {
            root = parents[root];
        }
        return root;
    }

    private static long wordsAcross(Area area) {
        return (area.right() - area.left()) / Long.SIZE + 1L;
    }

    private void read(int line) {
        rows[line] = readSpans(area.top() + line, rows[line]);
        int[] own = rows[line];
        boolean touchesBoth = own.length > 0 && own[FIRST] == 0 && own[own.length - FIELDS + LAST] == area.right();
        if (touchesBoth && isJoined(rule.cols(), area.right() - area.left())) {
            uniteSpans(own, 0, own, own.length - FIELDS);
        }
        boolean joined = isJoined(rule.rows(), rows.length - 1);
        if (line > 0 || joined) {
            uniteWithNext(line > 0 ? line - 1 : rows.length - 1);
        }
        if (line + 1 < rows.length || joined) {
            uniteWithNext(line);
        }
    }

    /** Tells whether the first and the last of some lines are neighbours, given how far they lie apart. */
    private static boolean isJoined(Axis axis, int apart) {
        return axis.wraps() && apart == axis.size() - 1;
    }

    /** Tells whether some lines reach an end of the rectangle's, beyond which the maze goes on. */
    private static boolean leaves(Axis axis, int firstLine, int lastLine, int from, int to) {
        if (axis.wraps()) {
            return !isJoined(axis, lastLine - firstLine) && (from == firstLine || to == lastLine);
        }
        return (from == firstLine && from > 0) || (to == lastLine && to < axis.size() - 1);
    }

    private int[] readSpans(int row, int[] old) {
        int length = 0;
        long before = 0;
        // Where a cell differs from its western neighbour, a span begins or has ended.
        for (long col = area.left(); col <= area.right() + 1L; col += Long.SIZE) {
            int count = (int) Math.min(Long.SIZE, area.right() + 1L - col);
            long open = count == 0 ? 0 : ground.openBits(row, (int) col, count) | assumedOpen.bits(row, col, count);
            if (length + Long.SIZE * FIELDS > scratch.length) {
                scratch = Arrays.copyOf(scratch, 2 * length + Long.SIZE * FIELDS);
            }
            for (long edges = open ^ (open << 1 | before); edges != 0; edges &= edges - 1) {
                int edge = (int) col + Long.numberOfTrailingZeros(edges);
                if (length % FIELDS == FIRST) {
                    scratch[length++] = edge;
                } else {
                    scratch[length++] = edge - 1;
                    scratch[length] = numberOf(row, scratch[length - 2], edge - 1, old);
                    length++;
                }
            }
            before = open >>> (Long.SIZE - 1);
        }
        return length == 0 ? NO_SPANS : Arrays.copyOf(scratch, length);
    }

    /** A span that an edit has left as it was keeps its number. */
    private int numberOf(int row, int first, int last, int[] old) {
        int at = firstEndingFrom(old, last);
        boolean same = at < old.length && old[at + FIRST] == first && old[at + LAST] == last;
        return same ? old[at + NUMBER] : newSpan(row, first, last);
    }

    private int newSpan(int row, int first, int last) {
        if (spans == parents.length) {
            parents = Arrays.copyOf(parents, 2 * spans);
        }
        boolean leaves = leaves(rule.rows(), area.top(), area.bottom(), row, row)
                || leaves(rule.cols(), area.left(), area.right(), first, last);
        parents[spans] = leaves ? OUTSIDE : -1;
        return spans++;
    }

    /** Unites the spans of a row with those of the next that a step leads to. */
    private void uniteWithNext(int line) {
        int row = area.top() + line;
        int[] upper = rows[line];
        int[] lower = rows[line + 1 < rows.length ? line + 1 : 0];
        int at = 0;
        int below = 0;
        while (at < upper.length && below < lower.length) {
            if (westmost(row, upper[at + FIRST]) <= lower[below + LAST]
                    && lower[below + FIRST] <= eastmost(row, upper[at + LAST])) {
                uniteSpans(upper, at, lower, below);
            }
            if (upper[at + LAST] < lower[below + LAST]) {
                at += FIELDS;
            } else {
                below += FIELDS;
            }
        }
        if (upper.length > 0 && lower.length > 0 && isJoined(rule.cols(), area.right() - area.left())) {
            uniteAcrossEdge(row, upper, lower);
        }
    }

    private void uniteAcrossEdge(int row, int[] upper, int[] lower) {
        int upperEnd = upper.length - FIELDS;
        int lowerEnd = lower.length - FIELDS;
        if (westmost(row, upper[FIRST]) < 0 && lower[lowerEnd + LAST] == area.right()) {
            uniteSpans(upper, 0, lower, lowerEnd);
        }
        if (eastmost(row, upper[upperEnd + LAST]) > area.right() && lower[FIRST] == 0) {
            uniteSpans(upper, upperEnd, lower, 0);
        }
    }

    /** Returns the first column of the next row that a cell is joined to. */
    private int westmost(int row, int col) {
        return rule.joins(row, col, Step.SOUTH_WEST) ? col - 1 : col;
    }

    private int eastmost(int row, int col) {
        return rule.joins(row, col, Step.SOUTH_EAST) ? col + 1 : col;
    }

    private void uniteSpans(int[] line, int at, int[] other, int otherAt) {
        unite(labelOfSpan(line[at + NUMBER]), labelOfSpan(other[otherAt + NUMBER]));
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

    /** Points up to so many more spans at their roots, and returns how many. */
    private int settle(long most) {
        int first = spansSettled;
        for (; spansSettled < spansWhenRead && spansSettled - first < most; spansSettled++) {
            if (parents[spansSettled] >= 0) {
                parents[spansSettled] = labelOfSpan(spansSettled);
            }
        }
        if (spansSettled == spansWhenRead) {
            complete = true;
            scratch = NO_SPANS;
            // Edits use up spans. When they have used a few times as many again, labelling afresh is due.
            mostSpans = Math.min(mostSpans, 4L * (spans + rows.length));
        }
        return spansSettled - first;
    }
}
