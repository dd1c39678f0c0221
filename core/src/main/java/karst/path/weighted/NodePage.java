package karst.path.weighted;

import java.util.Arrays;
import karst.maze.Area;
import karst.path.cost.CostPage;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.grid.StepGraph;
import karst.path.step.LinkTable;
import karst.path.step.SortedCells;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/** The search nodes and costs of 32 x 32 cells, at the indices that {@link PageTable} gives them. */
public final class NodePage {
    /** What a page takes without its costs. */
    public static final int BYTES = PageTable.CELLS * Long.BYTES + 750;

    public final int number;

    /** For each cell, its {@link PackedNode}. */
    public final long[] nodes = new long[PageTable.CELLS];

    public final CostPage costs = new CostPage(PageTable.SIDE, PageTable.SIDE);

    /** The pages on the eight sides and this one, row by row, as far as they have been asked for. */
    final @Nullable NodePage[] around = new NodePage[9];

    // A word for each row: the barred cells, and those whose edges all lead to the cells around them.
    private final int[] barredRows = new int[PageTable.SIDE];
    private final int[] regularRows = new int[PageTable.SIDE];

    /** For {@link CanonicalRuns}: a word for each row and vertical runs, and then one for each and horizontal runs. */
    final int[] quietRows = new int[2 * PageTable.SIDE];

    boolean knowsQuietRows;

    private boolean hasBarredCells;

    public int top;
    public int left;

    /** Set when it is read, and when a cell of it is expanded. */
    public boolean touched;

    public NodePage(int number) {
        this.number = number;
    }

    public int rowOf(int index) {
        return top + (index >> PageTable.SHIFT);
    }

    public int colOf(int index) {
        return left + (index & PageTable.MASK);
    }

    public boolean holds(int row, int col) {
        return (row & ~PageTable.MASK) == top && (col & ~PageTable.MASK) == left;
    }

    public Area area() {
        return new Area(top, left, top + PageTable.MASK, left + PageTable.MASK);
    }

    /** Tells whether a cell has no link, and no step over a joined edge. */
    boolean isRegular(int index) {
        return (regularRows[index >> PageTable.SHIFT] >>> index & 1) != 0;
    }

    int regularIn(int line) {
        return regularRows[line];
    }

    public int placeOf(int index) {
        return number * PageTable.CELLS + index;
    }

    /** Tells whether a cell is closed only because of its cost, or because it is occupied. */
    public boolean isBarred(int index) {
        return (barredRows[index >> PageTable.SHIFT] >>> index & 1) != 0;
    }

    public boolean hasBarredCells() {
        return hasBarredCells;
    }

    /** Returns the cells of a row that are barred, as bits. */
    public int barredIn(int line) {
        return barredRows[line];
    }

    /** Tells whether it, or a page beside it that a search has gone to or come from, is touched. */
    public boolean isNearTouched() {
        boolean isNear = touched;
        for (NodePage page : around) {
            isNear |= page != null && page.touched;
        }
        return isNear;
    }

    /** Takes on the costs and the barred cells of another reading of the same page. */
    public void copyTerrain(NodePage other) {
        costs.copy(other.costs);
        hasBarredCells = other.hasBarredCells;
        System.arraycopy(other.barredRows, 0, barredRows, 0, PageTable.SIDE);
    }

    /** Starts afresh on the page of a cell. It borrows an array with a word for each row. */
    public void read(int row, int col, StepGraph graph, LinkTable links, long[] open) {
        top = row & ~PageTable.MASK;
        left = col & ~PageTable.MASK;
        touched = true;
        hasBarredCells = false;
        knowsQuietRows = false;
        Arrays.fill(around, null);
        Arrays.fill(nodes, PackedNode.UNREACHED);
        graph.ground().readPage(top, left, open);
        MoverCosts terrain = graph.costs();
        if (terrain != null) {
            terrain.readPage(top, left, open, costs);
        } else {
            costs.makeEven(1);
        }
        boolean mayBar = terrain != null && terrain.source().mayBar();
        for (int line = 0; line < PageTable.SIDE; line++) {
            int first = line * PageTable.SIDE;
            long barred = mayBar ? barred(first, open[line]) : 0;
            if (!graph.occupied().isEmpty()) {
                barred |= open[line] & ~graph.unoccupied().openBits(top + line, left, PageTable.SIDE);
            }
            barredRows[line] = (int) barred;
            hasBarredCells |= barred != 0;
            close(first, (barred | ~open[line]) & (-1L >>> -PageTable.SIDE));
        }
        findRegularCells(graph.rule(), links);
    }

    private void findRegularCells(StepRule rule, LinkTable links) {
        int lastRow = rule.rows().size() - 1;
        int lastCol = rule.cols().size() - 1;
        int edges = rule.cols().wraps() ? (left == 0 ? 1 : 0) | (holds(top, lastCol) ? 1 << lastCol : 0) : 0;
        Arrays.fill(regularRows, ~edges);
        if (rule.rows().wraps() && top == 0) {
            regularRows[0] = 0;
        }
        if (rule.rows().wraps() && holds(lastRow, left)) {
            regularRows[lastRow - top] = 0;
        }
        if (!links.isEmpty()) {
            leaveOut(links.starts());
            leaveOut(links.reversed().starts());
        }
    }

    private void leaveOut(SortedCells cells) {
        cells.forEachIn(area(), index -> regularRows[cells.row(index) - top] &= ~(1 << cells.col(index)));
    }

    private long barred(int first, long open) {
        long barred = 0;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            if (costs.get(first + Long.numberOfTrailingZeros(rest)) == Double.POSITIVE_INFINITY) {
                barred |= Long.lowestOneBit(rest);
            }
        }
        return barred;
    }

    private void close(int first, long closed) {
        for (long rest = closed; rest != 0; rest &= rest - 1) {
            nodes[first + Long.numberOfTrailingZeros(rest)] = PackedNode.WALL;
        }
    }
}
