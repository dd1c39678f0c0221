package karst.path.weighted;

import java.util.Arrays;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.grid.ClearanceView;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.grid.Step;
import org.jspecify.annotations.Nullable;

/** The {@link NodePage}s of one search, each read when it is first touched. The next search reuses their arrays. */
public final class NodePages {
    private final ClearanceView ground;
    private final @Nullable MoverCosts costs;
    private final PageTable numbers = new PageTable();
    private final long[] openRows = new long[PageTable.SIDE];
    private NodePage[] pages = new NodePage[16];
    private int made;
    private long bytes;

    public NodePages(ClearanceView ground, @Nullable MoverCosts costs) {
        this.ground = ground;
        this.costs = costs;
    }

    void clear() {
        numbers.clear();
        bytes = 0;
    }

    public int count() {
        return numbers.count();
    }

    long bytes() {
        return bytes;
    }

    public NodePage numbered(int number) {
        return pages[number];
    }

    /** Returns the page of a place, as {@link NodePage#placeOf} gives it. */
    NodePage of(int place) {
        return pages[place >>> (2 * PageTable.SHIFT)];
    }

    static int indexOf(int place) {
        return place & (PageTable.CELLS - 1);
    }

    /** Returns the page of a cell if it has been read. */
    @Nullable
    public NodePage find(int row, int col) {
        int number = numbers.find(row, col);
        return number == PageTable.NONE ? null : pages[number];
    }

    /** Returns the page of any cell. One outside the maze is all walls. */
    public NodePage at(int row, int col) {
        NodePage page = find(row, col);
        return page != null ? page : read(row, col);
    }

    /** Returns the page of a cell that is given by its row and column in another, each from -1 to 32. */
    public NodePage beside(NodePage page, int line, int column) {
        int side = 4 + 3 * (line >> PageTable.SHIFT) + (column >> PageTable.SHIFT);
        NodePage known = page.around[side];
        if (known == null) {
            known = at(page.top + line, page.left + column);
            page.around[side] = known;
        }
        return known;
    }

    /**
     * Follows a search's steps from a cell that it reached back to where it began.
     *
     * @param outward whether the route is wanted in the search's direction, rather than against it
     */
    public PricedPath trace(int fromRow, int fromCol, boolean outward, CompressedPath.Builder path) {
        int row = fromRow;
        int col = fromCol;
        NodePage page = at(row, col);
        int index = PageTable.indexOf(row, col);
        double straights = 0;
        double diagonals = 0;
        path.begin(row, col);
        for (int step = PackedNode.step(page.nodes[index]);
                step != Step.NONE;
                step = PackedNode.step(page.nodes[index])) {
            double costBefore = page.costs.get(index);
            row -= Step.down(step);
            col -= Step.across(step);
            page = (row & ~PageTable.MASK) == page.top && (col & ~PageTable.MASK) == page.left ? page : at(row, col);
            index = PageTable.indexOf(row, col);
            double cost = outward ? costBefore : page.costs.get(index);
            straights += Step.isDiagonal(step) ? 0 : cost;
            diagonals += Step.isDiagonal(step) ? cost : 0;
            path.add(row, col);
        }
        return new PricedPath(
                outward ? path.buildReversed() : path.build(), straights + diagonals * Math.sqrt(2), null);
    }

    private NodePage read(int row, int col) {
        int number = numbers.add(row, col);
        if (number == made) {
            pages = made < pages.length ? pages : Arrays.copyOf(pages, 2 * made);
            pages[made++] = new NodePage(number);
        }
        pages[number].read(row, col, ground, costs, openRows);
        bytes += NodePage.BYTES + pages[number].costs.bytes();
        return pages[number];
    }
}
