package karst.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import karst.collect.Lists;
import karst.grid.ChangeLog;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.DimensionException;
import karst.maze.Maze;
import karst.maze.MazeException;
import karst.maze.SparseMaze;
import karst.memory.MemoryBudget;
import karst.path.cost.CostPage;
import karst.path.cost.PageTable;

/**
 * The terrain of a map: what it costs to enter each cell. Every cell costs 1 until it is set.
 *
 * <pre>{@code
 * CostMap terrain = new CostMap(map.getWidth(), map.getHeight());
 * terrain.fill(new Cell(10, 10), new Cell(19, 40), 5);  // a swamp
 * PathFinder finder = PathFinder.on(map, Moves.EIGHT, PathOptions.DEFAULT.withCosts(terrain));
 * }</pre>
 *
 * <p>A cost is a number from 0 to {@link #HIGHEST_COST}, or infinity, which bars the cell. Only squares of 32 x 32
 * cells that hold another cost take memory: a byte for each cell if their costs are whole numbers up to 255, else
 * eight. It is given back as cells are restored. A finder sees every edit at its next query. Many threads may read
 * while nobody writes.
 */
public final class CostMap {
    /** The highest cost short of infinity. */
    public static final double HIGHEST_COST = 1e12;

    private static final long MOST_PAGES_AT_ONCE = 1 << 20;
    private static final int BYTES_PER_EVEN_PAGE = 128;
    private static final long MOST_BYTES = MemoryBudget.heapBytes() / 3 * 2;

    private final int width;
    private final int height;

    /** An empty maze of this size. Asking it has sizes and cells refused in the words of every maze. */
    private final Maze outline;

    private final PageTable numbers = new PageTable();
    private final List<CostPage> pages = new ArrayList<>();

    /** For each cost, how many squares have it as their least. Those that are not stored count under 1. */
    private final NavigableMap<Double, Long> pagesByLeast = new TreeMap<>();

    /** Of all the squares' arrays. */
    private long arrayBytes;

    private long pricedCells;
    private long barredCells;
    private final ChangeLog changes = new ChangeLog();

    /**
     * Makes a map of plain ground.
     *
     * @throws DimensionException if a side is below 1
     */
    public CostMap(int width, int height) {
        this.outline = new SparseMaze(width, height);
        this.width = width;
        this.height = height;
        pagesByLeast.put(1.0, pagesIn(new Area(0, 0, height - 1, width - 1)));
    }

    /**
     * Makes a map by asking once about each cell, row by row.
     *
     * @throws DimensionException if a side is below 1, or there are more than 2<sup>30</sup> cells
     * @throws IllegalArgumentException if an answer is not a cost
     * @throws MazeException if the costs take two thirds of the heap
     */
    public static CostMap of(int width, int height, CellCost costs) {
        CostMap map = new CostMap(width, height);
        if ((long) width * height > MOST_PAGES_AT_ONCE * PageTable.CELLS) {
            throw new DimensionException(width + " x " + height + " is more than the "
                    + MOST_PAGES_AT_ONCE * PageTable.CELLS + " cells that can be read one by one");
        }
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                map.set(row, col, costs.get(row, col));
            }
        }
        return map;
    }

    /** Makes an independent copy, in time linear in its {@link #getStoredBytes}. */
    public static CostMap copyOf(CostMap original) {
        CostMap copy = new CostMap(original.width, original.height);
        for (int page = 0; page < original.pages.size(); page++) {
            copy.pageAt(original.numbers.top(page), original.numbers.left(page)).copy(original.pages.get(page));
        }
        copy.arrayBytes = copy.pages.stream().mapToLong(CostPage::bytes).sum();
        copy.pagesByLeast.clear();
        copy.pagesByLeast.putAll(original.pagesByLeast);
        copy.pricedCells = original.pricedCells;
        copy.barredCells = original.barredCells;
        return copy;
    }

    /** Returns the number of columns. */
    public int getWidth() {
        return width;
    }

    /** Returns the number of rows. */
    public int getHeight() {
        return height;
    }

    /**
     * Returns the cost of entering a cell, in constant time.
     *
     * @throws CellIndexOutOfBoundsException if the cell is outside the map
     */
    public double get(int row, int col) {
        checkInside(row, col);
        int page = numbers.find(row, col);
        return page == PageTable.NONE ? 1 : pages.get(page).get(PageTable.indexOf(row, col));
    }

    /**
     * Sets the cost of entering a cell.
     *
     * @throws CellIndexOutOfBoundsException if the cell is outside the map
     * @throws IllegalArgumentException if the number is not a cost
     * @throws MazeException if the costs take two thirds of the heap already
     */
    public void set(int row, int col, double cost) {
        if (get(row, col) != checked(cost, 0, row, col)) {
            if (cost != 1) {
                checkHeapFor(0);
            }
            changes.record(row, col, row, col);
            fillInPage(row, col, row, col, cost);
        }
    }

    /**
     * Sets a rectangle, given two opposite corners, both included. It takes about 100 bytes for each square of 32 x 32
     * cells that it covers.
     *
     * @throws CellIndexOutOfBoundsException if a corner is outside the map
     * @throws IllegalArgumentException if the number is not a cost
     * @throws MazeException if it touches over 2<sup>20</sup> squares or would not fit the heap; nothing changes then
     */
    public void fill(Cell corner, Cell opposite, double cost) {
        checkInside(corner.row(), corner.col());
        checkInside(opposite.row(), opposite.col());
        checked(cost, 0, corner.row(), corner.col());
        Area area = Area.between(corner, opposite);
        if (cost == 1 && pagesIn(area) > pages.size()) {
            changes.record(area.top(), area.left(), area.bottom(), area.right());
            storedAreas().forEach(page -> page.overlap(area).ifPresent(part -> fillPages(part, 1)));
        } else {
            checkRoomFor(area, cost);
            changes.record(area.top(), area.left(), area.bottom(), area.right());
            fillPages(area, cost);
        }
    }

    /** Returns the lowest cost of any cell. */
    public double getLeastCost() {
        return pagesByLeast.firstKey();
    }

    /**
     * Returns rectangles of up to 32 x 32 cells, from north-west to south-east, outside which every cell costs 1. They
     * do not overlap, and each holds some other cost, so the list is empty for plain ground. It costs only those
     * squares, so this is the way to save the costs of a giant world.
     */
    public List<Area> storedAreas() {
        return IntStream.range(0, pages.size())
                .mapToObj(this::areaOf)
                .sorted(Comparator.comparingInt(Area::top).thenComparingInt(Area::left))
                .collect(Lists.unmodifiable());
    }

    /** Returns about how many bytes of the heap the costs take, in constant time. */
    public long getStoredBytes() {
        return (long) pages.size() * BYTES_PER_EVEN_PAGE + arrayBytes;
    }

    /** Returns a number that grows whenever a cost may have changed. */
    long version() {
        return changes.version();
    }

    /** Returns rectangles that cover every cell whose cost has changed since a version. */
    List<Area> changesSince(long version) {
        return changes.since(version, Area::new).orElseGet(() -> List.of(new Area(0, 0, height - 1, width - 1)));
    }

    /** Returns how many cells do not cost 1. */
    long pricedCells() {
        return pricedCells;
    }

    boolean hasBarredCells() {
        return barredCells > 0;
    }

    /** Copies the costs of a cell's square. */
    void readPage(int row, int col, CostPage into) {
        int page = numbers.find(row, col);
        if (page == PageTable.NONE) {
            into.makeEven(1);
        } else {
            into.copy(pages.get(page));
        }
    }

    /** Returns a cell's cost if it is one, and no less than was promised. */
    static double checked(double cost, double least, int row, int col) {
        if (isCost(cost, least)) {
            return cost;
        }
        throw noCost("cell " + new Cell(row, col), cost, least);
    }

    static boolean isCost(double cost, double least) {
        return cost >= least && (cost <= HIGHEST_COST || cost == Double.POSITIVE_INFINITY);
    }

    /** Returns the refusal of a number as the cost of something. */
    static IllegalArgumentException noCost(String what, double cost, double least) {
        return new IllegalArgumentException(
                what + " costs " + cost + ", but a cost is from " + least + " to " + HIGHEST_COST + ", or infinite");
    }

    private void checkInside(int row, int col) {
        outline.isOpen(row, col);
    }

    private void checkRoomFor(Area area, double cost) {
        if (pagesIn(area) > MOST_PAGES_AT_ONCE) {
            throw new MazeException("a fill of costs may touch " + MOST_PAGES_AT_ONCE
                    + " squares of 32 x 32 cells, and this one touches " + pagesIn(area) + "; fill less");
        }
        // Only the squares along the edges may be left uneven, and so need an array.
        long edge = 2 * ((area.bottom() - area.top() + 1L) + (area.right() - area.left() + 1L));
        checkHeapFor(pagesIn(area) * BYTES_PER_EVEN_PAGE + edge * PageTable.SIDE * CostPage.bytesPerCell(cost));
    }

    private void checkHeapFor(long moreBytes) {
        if (getStoredBytes() + moreBytes > MOST_BYTES) {
            throw new MazeException("these costs would take more than " + (MOST_BYTES >> 20)
                    + " MB, which is two thirds of the heap; raise java -Xmx, or fill less");
        }
    }

    private static long pagesIn(Area area) {
        long down = (area.bottom() >> PageTable.SHIFT) - (area.top() >> PageTable.SHIFT) + 1L;
        return down * ((area.right() >> PageTable.SHIFT) - (area.left() >> PageTable.SHIFT) + 1L);
    }

    private Area areaOf(int page) {
        int top = numbers.top(page);
        int left = numbers.left(page);
        return new Area(
                top, left, Math.min(top | PageTable.MASK, height - 1), Math.min(left | PageTable.MASK, width - 1));
    }

    private void fillPages(Area area, double cost) {
        for (long top = area.top(); top <= area.bottom(); top = (top | PageTable.MASK) + 1) {
            for (long left = area.left(); left <= area.right(); left = (left | PageTable.MASK) + 1) {
                int bottom = (int) Math.min(top | PageTable.MASK, area.bottom());
                fillInPage((int) top, (int) left, bottom, (int) Math.min(left | PageTable.MASK, area.right()), cost);
            }
        }
    }

    private void fillInPage(int top, int left, int bottom, int right, double cost) {
        CostPage page = pageAt(top, left);
        double before = page.least();
        arrayBytes -= page.bytes();
        pricedCells -= page.pricedCells();
        barredCells -= page.barredCells();
        // Adding zero turns a negative zero, which the sorted map would tell apart, into the usual one.
        page.fill(
                top & PageTable.MASK,
                left & PageTable.MASK,
                bottom & PageTable.MASK,
                right & PageTable.MASK,
                cost + 0.0);
        arrayBytes += page.bytes();
        pricedCells += page.pricedCells();
        barredCells += page.barredCells();
        if (page.least() != before) {
            pagesByLeast.merge(page.least(), 1L, Long::sum);
            pagesByLeast.computeIfPresent(before, (least, count) -> count == 1 ? null : count - 1);
        }
        if (page.isAllPlain()) {
            int number = numbers.find(top, left);
            numbers.remove(number);
            pages.set(number, pages.get(pages.size() - 1));
            pages.remove(pages.size() - 1);
        }
    }

    private CostPage pageAt(int row, int col) {
        int page = numbers.find(row, col);
        if (page == PageTable.NONE) {
            page = numbers.add(row, col);
            Area area = areaOf(page);
            pages.add(new CostPage(area.bottom() - area.top() + 1, area.right() - area.left() + 1));
        }
        return pages.get(page);
    }
}
