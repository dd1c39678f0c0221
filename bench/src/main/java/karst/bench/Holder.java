package karst.bench;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import karst.maze.ChunkedMaze;
import karst.maze.Dense1DMaze;
import karst.maze.Dense2DMaze;
import karst.maze.FloorPlan;
import karst.maze.Maze;
import karst.maze.SparseMaze;
import org.roaringbitmap.longlong.Roaring64Bitmap;

/** The ways of holding a {@link Stock}, each in its best honest set-up. A stored cell is a blocked one. */
public enum Holder {
    CHUNKED("**ChunkedMaze**"),
    ROARING("Roaring64Bitmap"),
    FASTUTIL("fastutil LongOpenHashSet"),
    HASH_SET("HashSet"),
    BIT_SET("BitSet"),
    DENSE_1D("Dense1DMaze"),
    DENSE_2D("Dense2DMaze"),
    SPARSE("SparseMaze");

    private final String description;

    Holder(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    /** Tells whether this can hold a stock in a gigabyte, and be filled within minutes. */
    boolean canHold(Stock stock) {
        return switch (this) {
            case CHUNKED -> true;
            case ROARING, FASTUTIL -> stock != Stock.FILL;
            case HASH_SET -> stock == Stock.SCATTERED || stock == Stock.MAZE;
            case BIT_SET, DENSE_1D, DENSE_2D -> stock == Stock.MAZE;
            case SPARSE -> stock == Stock.SCATTERED;
        };
    }

    /** Tells whether this is made for giant worlds. The others are there for scale, and are timed more briefly. */
    boolean isContender() {
        return this == CHUNKED || this == ROARING || this == FASTUTIL;
    }

    /** Returns how many reads make one operation. A linked list takes milliseconds for each. */
    int reads() {
        return this == SPARSE ? 64 : 1 << 20;
    }

    FloorPlan hold(Stock stock) {
        int side = stock.side();
        return switch (this) {
            case CHUNKED -> {
                ChunkedMaze maze = poured(stock, new ChunkedMaze(side, side));
                stock.fill(maze);
                yield maze::isOpen;
            }
            case DENSE_1D -> poured(stock, new Dense1DMaze(side, side))::isOpen;
            case DENSE_2D -> poured(stock, new Dense2DMaze(side, side))::isOpen;
            case SPARSE -> poured(stock, new SparseMaze(side, side))::isOpen;
            case ROARING -> {
                Roaring64Bitmap set = new Roaring64Bitmap();
                stock.pour((row, col) -> set.addLong(tiled(row, col)));
                set.runOptimize();
                set.trim();
                yield (row, col) -> !set.contains(tiled(row, col));
            }
            case FASTUTIL -> {
                LongOpenHashSet set = new LongOpenHashSet(stock.count());
                stock.pour((row, col) -> set.add((long) row * side + col));
                yield (row, col) -> !set.contains((long) row * side + col);
            }
            case HASH_SET -> {
                Set<Long> set = new HashSet<>();
                stock.pour((row, col) -> set.add((long) row * side + col));
                yield (row, col) -> !set.contains((long) row * side + col);
            }
            case BIT_SET -> {
                BitSet set = new BitSet(side * side);
                stock.pour((row, col) -> set.set(row * side + col));
                yield (row, col) -> !set.get(row * side + col);
            }
        };
    }

    private static <M extends Maze> M poured(Stock stock, M maze) {
        stock.pour((row, col) -> maze.setCell(row, col, false));
        return maze;
    }

    /** Gives each of Roaring's containers a square of 256 x 256, where a plain index would give it a piece of a row. */
    private static long tiled(int row, int col) {
        return ((long) (row >> 8) << 18 | col >> 8) << 16 | (row & 0xFF) << 8 | (col & 0xFF);
    }
}
