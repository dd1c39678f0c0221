package karst.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@link NodePage}s of one flood, each read when it is first touched. The next flood reuses their arrays. */
final class NodePages {
    private final ClearanceView ground;
    private final @Nullable MoverCosts costs;
    private final PageTable numbers = new PageTable();
    private final long[] openRows = new long[PageTable.SIDE];
    private NodePage[] pages = new NodePage[16];
    private int made;
    private long bytes;

    NodePages(ClearanceView ground, @Nullable MoverCosts costs) {
        this.ground = ground;
        this.costs = costs;
    }

    void clear() {
        numbers.clear();
        bytes = 0;
    }

    int count() {
        return numbers.count();
    }

    long bytes() {
        return bytes;
    }

    NodePage numbered(int number) {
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
    NodePage find(int row, int col) {
        int number = numbers.find(row, col);
        return number == PageTable.NONE ? null : pages[number];
    }

    /** Returns the page of any cell. One outside the maze is all walls. */
    NodePage at(int row, int col) {
        NodePage page = find(row, col);
        return page != null ? page : read(row, col);
    }

    /** Returns the page of a cell that is given by its row and column in another, each from -1 to 32. */
    NodePage beside(NodePage page, int line, int column) {
        int side = 4 + 3 * (line >> PageTable.SHIFT) + (column >> PageTable.SHIFT);
        NodePage known = page.around[side];
        if (known == null) {
            known = at(page.top + line, page.left + column);
            page.around[side] = known;
        }
        return known;
    }

    /**
     * Follows a flood's steps from a cell that it reached back to where it began.
     *
     * @param outward whether the route is wanted in the flood's direction, rather than against it
     */
    PricedPath trace(int fromRow, int fromCol, boolean outward, CompressedPath.Builder legs) {
        int row = fromRow;
        int col = fromCol;
        NodePage page = at(row, col);
        int index = PageTable.indexOf(row, col);
        double straights = 0;
        double diagonals = 0;
        legs.begin(row, col);
        for (int step = PackedNode.step(page.marks[index]);
                step != Step.NONE;
                step = PackedNode.step(page.marks[index])) {
            double costBefore = page.costs.get(index);
            row -= Step.down(step);
            col -= Step.across(step);
            page = (row & ~PageTable.MASK) == page.top && (col & ~PageTable.MASK) == page.left ? page : at(row, col);
            index = PageTable.indexOf(row, col);
            double cost = outward ? costBefore : page.costs.get(index);
            straights += Step.isDiagonal(step) ? 0 : cost;
            diagonals += Step.isDiagonal(step) ? cost : 0;
            legs.add(row, col);
        }
        return new PricedPath(
                outward ? legs.buildReversed() : legs.build(), straights + diagonals * Math.sqrt(2), null);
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
