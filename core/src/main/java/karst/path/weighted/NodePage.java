package karst.path.weighted;

import java.util.Arrays;
import karst.path.cost.CostPage;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.grid.ClearanceView;
import org.jspecify.annotations.Nullable;

/** The search nodes and costs of 32 x 32 cells, at the indices that {@link PageTable} gives them. */
public final class NodePage {
    /** What a page takes without its costs. */
    public static final int BYTES = PageTable.CELLS * Long.BYTES + 350;

    public final int number;

    /** For each cell, its {@link PackedNode}. */
    public final long[] nodes = new long[PageTable.CELLS];

    public final CostPage costs = new CostPage(PageTable.SIDE, PageTable.SIDE);

    /** The pages on the eight sides and this one, row by row, as far as they have been asked for. */
    final @Nullable NodePage[] around = new NodePage[9];

    private final int[] barredRows = new int[PageTable.SIDE];

    public int top;
    public int left;

    NodePage(int number) {
        this.number = number;
    }

    public int rowOf(int index) {
        return top + (index >> PageTable.SHIFT);
    }

    public int colOf(int index) {
        return left + (index & PageTable.MASK);
    }

    int placeOf(int index) {
        return number * PageTable.CELLS + index;
    }

    /** Tells whether only its cost closes a cell. */
    public boolean isBarred(int index) {
        return (barredRows[index >> PageTable.SHIFT] >>> index & 1) != 0;
    }

    /** Starts afresh on the page of a cell. It borrows an array with a word for each row. */
    void read(int row, int col, ClearanceView ground, @Nullable MoverCosts terrain, long[] open) {
        top = row & ~PageTable.MASK;
        left = col & ~PageTable.MASK;
        Arrays.fill(around, null);
        Arrays.fill(nodes, PackedNode.UNREACHED);
        for (int line = 0; line < PageTable.SIDE; line++) {
            open[line] = ground.openBits(top + line, left, PageTable.SIDE);
        }
        if (terrain != null) {
            terrain.readPage(top, left, open, costs);
        }
        boolean mayBar = terrain != null && terrain.source().mayBar();
        for (int line = 0; line < PageTable.SIDE; line++) {
            int first = line * PageTable.SIDE;
            long barred = mayBar ? barred(first, open[line]) : 0;
            barredRows[line] = (int) barred;
            close(first, (barred | ~open[line]) & (-1L >>> -PageTable.SIDE));
        }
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
