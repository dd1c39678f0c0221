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

/** The ways of holding a {@link StoreWorkload}, each in its best honest set-up. A stored cell is a blocked one. */
public enum StoreKind {
    CHUNKED("**ChunkedMaze**"),
    ROARING("Roaring64Bitmap"),
    FASTUTIL("fastutil LongOpenHashSet"),
    HASH_SET("HashSet"),
    BIT_SET("BitSet"),
    DENSE_1D("Dense1DMaze"),
    DENSE_2D("Dense2DMaze"),
    SPARSE("SparseMaze");

    private final String description;

    StoreKind(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    /** Tells whether this can hold a workload in a gigabyte, and be filled within minutes. */
    boolean canHold(StoreWorkload workload) {
        return switch (this) {
            case CHUNKED -> true;
            case ROARING, FASTUTIL -> workload != StoreWorkload.FILL;
            case HASH_SET -> workload == StoreWorkload.SCATTERED || workload == StoreWorkload.MAZE;
            case BIT_SET, DENSE_1D, DENSE_2D -> workload == StoreWorkload.MAZE;
            case SPARSE -> workload == StoreWorkload.SCATTERED;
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

    FloorPlan hold(StoreWorkload workload) {
        int side = workload.side();
        return switch (this) {
            case CHUNKED -> {
                ChunkedMaze maze = poured(workload, new ChunkedMaze(side, side));
                workload.fill(maze);
                yield maze::isOpen;
            }
            case DENSE_1D -> poured(workload, new Dense1DMaze(side, side))::isOpen;
            case DENSE_2D -> poured(workload, new Dense2DMaze(side, side))::isOpen;
            case SPARSE -> poured(workload, new SparseMaze(side, side))::isOpen;
            case ROARING -> {
                Roaring64Bitmap set = new Roaring64Bitmap();
                workload.pour((row, col) -> set.addLong(tiled(row, col)));
                set.runOptimize();
                set.trim();
                yield (row, col) -> !set.contains(tiled(row, col));
            }
            case FASTUTIL -> {
                LongOpenHashSet set = new LongOpenHashSet(workload.count());
                workload.pour((row, col) -> set.add((long) row * side + col));
                yield (row, col) -> !set.contains((long) row * side + col);
            }
            case HASH_SET -> {
                Set<Long> set = new HashSet<>();
                workload.pour((row, col) -> set.add((long) row * side + col));
                yield (row, col) -> !set.contains((long) row * side + col);
            }
            case BIT_SET -> {
                BitSet set = new BitSet(side * side);
                workload.pour((row, col) -> set.set(row * side + col));
                yield (row, col) -> !set.get(row * side + col);
            }
        };
    }

    private static <M extends Maze> M poured(StoreWorkload workload, M maze) {
        workload.pour((row, col) -> maze.setCell(row, col, false));
        return maze;
    }

    /** Gives each of Roaring's containers a square of 256 x 256, where a plain index would give it a piece of a row. */
    private static long tiled(int row, int col) {
        return ((long) (row >> 8) << 18 | col >> 8) << 16 | (row & 0xFF) << 8 | (col & 0xFF);
    }
}
