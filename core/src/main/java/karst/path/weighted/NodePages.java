package karst.path.weighted;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.StepGraph;
import karst.path.grid.Terrain;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import org.jspecify.annotations.Nullable;

/** The {@link NodePage}s of one search, each read when it is first touched. The next search reuses their arrays. */
public final class NodePages implements Terrain {
    private static final int BYTES_PER_LINK = 120;

    private final StepGraph graph;
    private final PageTable numbers = new PageTable();
    private final long[] openRows = new long[PageTable.SIDE];
    private NodePage[] pages = new NodePage[16];
    private int made;
    private long bytes;

    /** The links as they were when the search began, and for each cell whose step is a link, which one. */
    private LinkTable links;

    private final Map<Cell, GridLink> linksTaken = new HashMap<>();
    private boolean confined;

    public NodePages(StepGraph graph) {
        this.graph = graph;
        this.links = graph.links();
    }

    public void clear() {
        numbers.clear();
        linksTaken.clear();
        links = graph.links();
        bytes = 0;
        confined = false;
    }

    /** Lets no link lead the search to another page from now on. */
    public void confine() {
        confined = true;
    }

    public int count() {
        return numbers.count();
    }

    long bytes() {
        return bytes + (long) linksTaken.size() * BYTES_PER_LINK;
    }

    /** Returns what the pages take that only earlier searches needed. */
    public long spareBytes() {
        return (long) (made - count()) * NodePage.BYTES;
    }

    public NodePage numbered(int number) {
        return pages[number];
    }

    /** Returns the page of a place, as {@link NodePage#placeOf} gives it. */
    public NodePage of(int place) {
        return pages[place >>> (2 * PageTable.SHIFT)];
    }

    public static int indexOf(int place) {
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

    /** Returns the page of any cell, quickest if that is a given page or one next to it. */
    public NodePage near(NodePage page, int row, int col) {
        boolean isNear = Math.abs(row - page.top) <= PageTable.SIDE && Math.abs(col - page.left) <= PageTable.SIDE;
        return isNear ? beside(page, row - page.top, col - page.left) : at(row, col);
    }

    /** Returns the page of a cell that is given by its row and column in another, each from -32 to 63. */
    NodePage beside(NodePage page, int line, int column) {
        int side = 4 + 3 * (line >> PageTable.SHIFT) + (column >> PageTable.SHIFT);
        NodePage known = page.around[side];
        if (known == null) {
            known = at(page.top + line, page.left + column);
            page.around[side] = known;
            known.around[page.around.length - 1 - side] = page;
        }
        return known;
    }

    /** Reads the pages beside each cell of a page that has been reached, as expanding all those would have. */
    public void readAround(NodePage page) {
        for (int side = 0; side < page.around.length; side++) {
            int down = side / 3 - 1;
            int across = side % 3 - 1;
            for (int along = 0; along < PageTable.SIDE && page.around[side] == null; along++) {
                int line = down == 0 ? along : Math.max(0, down) * PageTable.MASK;
                int column = across == 0 ? along : Math.max(0, across) * PageTable.MASK;
                if (PackedNode.isReached(page.nodes[PageTable.indexOf(line, column)])) {
                    beside(page, line + down, column + across);
                }
            }
        }
    }

    /** Returns the page of the cell that a link leads to, unless the search must stay off it. */
    @Nullable
    NodePage linkedTo(Cell cell) {
        return confined ? find(cell.row(), cell.col()) : at(cell.row(), cell.col());
    }

    public LinkTable links() {
        return links;
    }

    /** Records that the search came to a cell by a link, which is turned the way that the search goes. */
    void keepLink(GridLink link) {
        linksTaken.put(link.to(), link);
    }

    /** Returns the link of a cell whose step is one. */
    GridLink linkInto(int row, int col) {
        return Objects.requireNonNull(linksTaken.get(new Cell(row, col)));
    }

    /** Returns a cell's node, which is a wall if its page has not been read. */
    public long nodeOf(int row, int col) {
        NodePage page = find(row, col);
        return page == null ? PackedNode.WALL : page.nodes[PageTable.indexOf(row, col)];
    }

    /** Tells whether a cell was open and not barred when its page was read, if it has been. */
    @Override
    public boolean isOpen(int row, int col) {
        NodePage page = find(row, col);
        int index = PageTable.indexOf(row, col);
        return page != null && page.nodes[index] != PackedNode.WALL && !page.isBarred(index);
    }

    @Override
    public double costOf(int row, int col) {
        return at(row, col).costs.get(PageTable.indexOf(row, col));
    }

    private NodePage read(int row, int col) {
        int number = numbers.add(row, col);
        if (number == made) {
            pages = made < pages.length ? pages : Arrays.copyOf(pages, 2 * made);
            pages[made++] = new NodePage(number);
        }
        pages[number].read(row, col, graph, links, openRows);
        bytes += NodePage.BYTES + pages[number].costs.bytes();
        return pages[number];
    }
}
