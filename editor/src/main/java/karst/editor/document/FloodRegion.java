package karst.editor.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Moves;
import karst.text.Refusal;
import karst.view.map.CellLayout;

/**
 * The cells that a flood fill covers: those that look like the first, and are joined to it side by side. Walls are
 * alike, as is water, and open ground of one cost. So one value is all that undo must keep beside the region.
 *
 * <p>It is found breadth first, in chunks of 64 x 64 bits that are read as the flood reaches them. Time and memory
 * depend on the two limits, and never on the size of the map.
 */
public final class FloodRegion {
    static final int MOST_CELLS = 1 << 20;

    /** A thin region has few cells in each chunk that it makes the map store. */
    static final int MOST_CHUNKS = 1 << 12;

    private static final int SHIFT = 6;
    private static final int SIDE = 1 << SHIFT;
    private static final int BYTES_PER_CHUNK = 2 * SIDE * Long.BYTES + 128;

    private final MapDocument document;
    private final boolean open;
    private final boolean water;
    private final double cost;

    /** By the row and column of the chunk. */
    private final Map<Cell, Chunk> chunks = new LinkedHashMap<>();

    private Chunk latest;

    /** A word for each row: the cells that look like the first, and those of them that the flood has reached. */
    private final class Chunk {
        private final int top;
        private final int left;
        private final long[] alike = new long[SIDE];
        private final long[] reached = new long[SIDE];

        Chunk(Cell place) {
            top = place.row() << SHIFT;
            left = place.col() << SHIFT;
            for (int line = 0; line < Math.min(SIDE, document.maze().getHeight() - top); line++) {
                alike[line] = alikeBits(top + line, left);
            }
        }
    }

    private FloodRegion(MapDocument document, Cell first) {
        this.document = document;
        this.open = document.maze().isOpen(first.row(), first.col());
        this.water = document.isWater(first);
        this.cost = document.terrain().costAt(first.row(), first.col());
        this.latest = chunkAt(first.row(), first.col());
    }

    /**
     * Finds the region around a cell of a map. It ends at the map's edges, even at those that routes wrap around.
     *
     * @throws Refusal if it is too large
     */
    public static FloodRegion around(MapDocument document, Moves moves, Cell first) {
        FloodRegion region = new FloodRegion(document, first);
        region.spread(first, sidesOf(moves));
        return region;
    }

    boolean isOpen() {
        return open;
    }

    /** Returns what every cell cost, if they were open. */
    double cost() {
        return cost;
    }

    long bytes() {
        return (long) BYTES_PER_CHUNK * chunks.size();
    }

    /** Visits rectangles that cover the region once: the runs of each row, joined where rows are the same. */
    void forEachArea(Consumer<Area> visitor) {
        for (Chunk chunk : chunks.values()) {
            int first = 0;
            for (int line = 0; line < SIDE; line++) {
                if (line + 1 == SIDE || chunk.reached[line + 1] != chunk.reached[first]) {
                    forEachRun(chunk, first, line, visitor);
                    first = line + 1;
                }
            }
        }
    }

    private static void forEachRun(Chunk chunk, int firstLine, int lastLine, Consumer<Area> visitor) {
        for (long rest = chunk.reached[firstLine]; rest != 0; rest &= rest + Long.lowestOneBit(rest)) {
            int from = Long.numberOfTrailingZeros(rest);
            int to = from + Long.numberOfTrailingZeros(~(rest >>> from)) - 1;
            visitor.accept(new Area(chunk.top + firstLine, chunk.left + from, chunk.top + lastLine, chunk.left + to));
        }
    }

    private void spread(Cell first, List<List<Cell>> sides) {
        int[] queue = {first.row(), first.col()}; // Pairs of row and column, of every cell reached so far.
        int end = queue.length;
        reach(first.row(), first.col());
        for (int at = 0; at < end; at += 2) {
            for (Cell side : sides.get(parityOf(queue[at], queue[at + 1]))) {
                int row = queue[at] + side.row();
                int col = queue[at + 1] + side.col();
                if (!reach(row, col)) {
                    continue;
                }
                if (end == 2 * MOST_CELLS) {
                    throw new Refusal(String.format(
                            Locale.ROOT, "this area has over %,d cells, too many to flood: wall it in", MOST_CELLS));
                }
                queue = end == queue.length ? Arrays.copyOf(queue, 2 * end) : queue;
                queue[end++] = row;
                queue[end++] = col;
            }
        }
    }

    /** Adds a cell, and tells whether it belongs and is new. */
    private boolean reach(int row, int col) {
        if (row < 0
                || col < 0
                || row >= document.maze().getHeight()
                || col >= document.maze().getWidth()) {
            return false;
        }
        if ((row & -SIDE) != latest.top || (col & -SIDE) != latest.left) {
            latest = chunkAt(row, col);
        }
        int line = row - latest.top;
        long fresh = latest.alike[line] & ~latest.reached[line] & (1L << (col - latest.left));
        latest.reached[line] |= fresh;
        return fresh != 0;
    }

    private Chunk chunkAt(int row, int col) {
        Chunk chunk = chunks.computeIfAbsent(new Cell(row >> SHIFT, col >> SHIFT), Chunk::new);
        if (chunks.size() > MOST_CHUNKS) {
            throw new Refusal("this area stretches too far to flood: wall in a part of it");
        }
        return chunk;
    }

    /** Returns which of 64 cells look like the first. The bits of cells beyond the map mean nothing. */
    private long alikeBits(int row, int left) {
        long openBits = document.maze().getOpenBits(row, left);
        if (!open && !document.hasWater()) {
            return ~openBits;
        }
        long plain = open ? openBits & document.terrain().rough().getOpenBits(row, left) : 0;
        if (open && cost == EditableCosts.PLAIN) {
            return plain;
        }
        long alike = 0;
        for (long rest = open ? openBits & ~plain : ~openBits; rest != 0; rest &= rest - 1) {
            int col = left + Long.numberOfTrailingZeros(rest);
            if (col < document.maze().getWidth() && isAlike(row, col)) {
                alike |= Long.lowestOneBit(rest);
            }
        }
        return alike;
    }

    private boolean isAlike(int row, int col) {
        return open ? document.terrain().costAt(row, col) == cost : document.isWater(new Cell(row, col)) == water;
    }

    /** Returns the steps across a cell's sides, for each {@link #parityOf parity}. */
    private static List<List<Cell>> sidesOf(Moves moves) {
        CellLayout layout = CellLayout.of(moves);
        List<List<Cell>> sides = new ArrayList<>();
        for (Cell cell : new Area(0, 0, 1, 1).cells()) {
            sides.add(moves.neighbors(cell).stream()
                    .filter(next -> Math.abs(layout.centreOf(next).distance(layout.centreOf(cell)) - 1) < 1e-6)
                    .map(next -> new Cell(next.row() - cell.row(), next.col() - cell.col()))
                    .toList());
        }
        return sides;
    }

    private static int parityOf(int row, int col) {
        return 2 * (row & 1) + (col & 1);
    }
}
