package karst.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.DimensionException;
import karst.maze.Maze;
import karst.maze.MazeException;
import karst.maze.SparseMaze;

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
 * cells that have been written to take memory: a byte for each cell if their costs are whole numbers up to 255, else
 * eight. A finder sees every edit at its next query. Many threads may read while nobody writes.
 */
public final class CostMap {
    /** The highest cost short of infinity. */
    public static final double HIGHEST_COST = 1e12;

    private static final long MOST_SQUARES_AT_ONCE = 1 << 20;
    private static final int BYTES_PER_EVEN_SQUARE = 128;
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 3 * 2;

    private final int width;
    private final int height;

    /** An empty maze of this size. Asking it has sizes and cells refused in the words of every maze. */
    private final Maze outline;

    private final Squares numbers = new Squares();
    private final List<CostSquare> squares = new ArrayList<>();

    /** For each cost, how many squares have it as their least. Squares never written count under 1. */
    private final NavigableMap<Double, Long> squaresByLeast = new TreeMap<>();

    /** Of all the squares' arrays. */
    private long arrayBytes;

    private long version;
    private boolean everBarred;

    /**
     * Makes a map of plain ground.
     *
     * @throws DimensionException if a side is below 1
     */
    public CostMap(int width, int height) {
        this.outline = new SparseMaze(width, height);
        this.width = width;
        this.height = height;
        squaresByLeast.put(1.0, squaresIn(new Area(0, 0, height - 1, width - 1)));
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
        if ((long) width * height > MOST_SQUARES_AT_ONCE * Squares.CELLS) {
            throw new DimensionException(width + " x " + height + " is more than the "
                    + MOST_SQUARES_AT_ONCE * Squares.CELLS + " cells that can be read one by one");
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
        for (int square = 0; square < original.squares.size(); square++) {
            copy.squareAt(original.numbers.top(square), original.numbers.left(square))
                    .copy(original.squares.get(square));
        }
        copy.arrayBytes = copy.squares.stream().mapToLong(CostSquare::bytes).sum();
        copy.squaresByLeast.clear();
        copy.squaresByLeast.putAll(original.squaresByLeast);
        copy.everBarred = original.everBarred;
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
        int square = numbers.find(row, col);
        return square == Squares.NONE ? 1 : squares.get(square).get(Squares.indexOf(row, col));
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
            checkHeapFor(0);
            fillInSquare(row, col, row, col, cost);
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
        if (cost == 1 && squaresIn(area) > squares.size()) {
            IntStream.range(0, squares.size())
                    .forEach(square -> areaOf(square).overlap(area).ifPresent(part -> fillSquares(part, 1)));
        } else {
            checkRoomFor(area, cost);
            fillSquares(area, cost);
        }
    }

    /** Returns the lowest cost of any cell. */
    public double getLeastCost() {
        return squaresByLeast.firstKey();
    }

    /**
     * Returns rectangles of up to 32 x 32 cells, from north-west to south-east, outside which every cell costs 1. They
     * do not overlap, and each holds some other cost, so the list is empty for plain ground. It costs the squares
     * that have been written to, so this is the way to save the costs of a giant world.
     */
    public List<Area> storedAreas() {
        return IntStream.range(0, squares.size())
                .filter(square -> !squares.get(square).isAllPlain())
                .mapToObj(this::areaOf)
                .sorted(Comparator.comparingInt(Area::top).thenComparingInt(Area::left))
                .toList();
    }

    /** Returns about how many bytes of the heap the costs take, in constant time. */
    public long getStoredBytes() {
        return (long) squares.size() * BYTES_PER_EVEN_SQUARE + arrayBytes;
    }

    /** Returns a number that grows whenever a cost may have changed. */
    long version() {
        return version;
    }

    boolean everBarred() {
        return everBarred;
    }

    /** Copies the costs of a cell's square. */
    void readSquare(int row, int col, CostSquare into) {
        int square = numbers.find(row, col);
        if (square == Squares.NONE) {
            into.makeEven(1);
        } else {
            into.copy(squares.get(square));
        }
    }

    /** Returns a cell's cost if it is one, and no less than was promised. */
    static double checked(double cost, double least, int row, int col) {
        if (cost >= least && (cost <= HIGHEST_COST || cost == Double.POSITIVE_INFINITY)) {
            return cost;
        }
        throw new IllegalArgumentException("cell " + new Cell(row, col) + " costs " + cost + ", but a cost is from "
                + least + " to " + HIGHEST_COST + ", or infinite");
    }

    private void checkInside(int row, int col) {
        outline.isOpen(row, col);
    }

    private void checkRoomFor(Area area, double cost) {
        if (squaresIn(area) > MOST_SQUARES_AT_ONCE) {
            throw new MazeException("a fill of costs may touch " + MOST_SQUARES_AT_ONCE
                    + " squares of 32 x 32 cells, and this one touches " + squaresIn(area) + "; fill less");
        }
        // Only the squares along the edges may be left uneven, and so need an array.
        long edge = 2 * ((area.bottom() - area.top() + 1L) + (area.right() - area.left() + 1L));
        checkHeapFor(squaresIn(area) * BYTES_PER_EVEN_SQUARE + edge * Squares.SIDE * CostSquare.bytesPerCell(cost));
    }

    private void checkHeapFor(long moreBytes) {
        if (getStoredBytes() + moreBytes > MOST_BYTES) {
            throw new MazeException("these costs would take more than " + (MOST_BYTES >> 20)
                    + " MB, which is two thirds of the heap; raise java -Xmx, or fill less");
        }
    }

    private static long squaresIn(Area area) {
        long down = (area.bottom() >> Squares.SHIFT) - (area.top() >> Squares.SHIFT) + 1L;
        return down * ((area.right() >> Squares.SHIFT) - (area.left() >> Squares.SHIFT) + 1L);
    }

    private Area areaOf(int square) {
        int top = numbers.top(square);
        int left = numbers.left(square);
        return new Area(top, left, Math.min(top | Squares.MASK, height - 1), Math.min(left | Squares.MASK, width - 1));
    }

    private void fillSquares(Area area, double cost) {
        for (long top = area.top(); top <= area.bottom(); top = (top | Squares.MASK) + 1) {
            for (long left = area.left(); left <= area.right(); left = (left | Squares.MASK) + 1) {
                int bottom = (int) Math.min(top | Squares.MASK, area.bottom());
                fillInSquare((int) top, (int) left, bottom, (int) Math.min(left | Squares.MASK, area.right()), cost);
            }
        }
    }

    private void fillInSquare(int top, int left, int bottom, int right, double cost) {
        CostSquare square = squareAt(top, left);
        double before = square.least();
        int bytesBefore = square.bytes();
        // Adding zero turns a negative zero, which the sorted map would tell apart, into the usual one.
        square.fill(top & Squares.MASK, left & Squares.MASK, bottom & Squares.MASK, right & Squares.MASK, cost + 0.0);
        arrayBytes += square.bytes() - bytesBefore;
        if (square.least() != before) {
            squaresByLeast.merge(square.least(), 1L, Long::sum);
            squaresByLeast.computeIfPresent(before, (least, count) -> count == 1 ? null : count - 1);
        }
        everBarred |= cost == Double.POSITIVE_INFINITY;
        version++;
    }

    private CostSquare squareAt(int row, int col) {
        int square = numbers.find(row, col);
        if (square == Squares.NONE) {
            square = numbers.add(row, col);
            Area area = areaOf(square);
            squares.add(new CostSquare(area.bottom() - area.top() + 1, area.right() - area.left() + 1));
        }
        return squares.get(square);
    }
}
