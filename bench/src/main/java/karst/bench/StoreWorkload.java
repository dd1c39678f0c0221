package karst.bench;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** The cells that are stored, and the cells that are then read. Both are the same every time. */
public enum StoreWorkload {
    SCATTERED("1,000,000 cells scattered over 60M x 60M", 60_000_000),
    PATCHES("2,000 patches of 200 x 200, 40% full, in that world", 60_000_000),
    MAZE("a maze of 4096 x 4096", 4_096),
    FILL("a fill of 10M x 10M, unaligned", 60_000_000);

    private static final int SCATTERED_CELLS = 1_000_000;
    private static final int PATCH_COUNT = 2_000;
    private static final int PATCH_SIDE = 200;
    private static final int FILL_SIDE = 10_000_000;
    private static final Cell FILL_CORNER = new Cell(1_234_567, 7_654_321);
    private static final int STEPS_OF_A_WALK = 1_000;

    private final String description;
    private final int side;

    /** Hears of a cell. */
    interface Sink {
        void add(int row, int col);
    }

    StoreWorkload(String description, int side) {
        this.description = description;
        this.side = side;
    }

    String description() {
        return description;
    }

    int side() {
        return side;
    }

    /** Tells of each stored cell; of the fill's, which are too many, none. */
    void pour(Sink sink) {
        Dice dice = new Dice(2);
        switch (this) {
            case SCATTERED -> anchors().forEach(cell -> sink.add(cell.row(), cell.col()));
            case PATCHES ->
                anchors()
                        .forEach(corner -> IntStream.range(0, PATCH_SIDE * PATCH_SIDE)
                                .filter(place -> dice.nextInt(5) < 2)
                                .forEach(place -> sink.add(
                                        corner.row() + place / PATCH_SIDE, corner.col() + place % PATCH_SIDE)));
            case MAZE -> {
                ChunkedMaze maze = Generator.BACKTRACKER.generate(side, side, 1);
                IntStream.range(0, side * side)
                        .filter(place -> !maze.isOpen(place / side, place % side))
                        .forEach(place -> sink.add(place / side, place % side));
            }
            case FILL -> {}
        }
    }

    /** Returns how many cells are poured. */
    int count() {
        int[] count = {0};
        pour((row, col) -> count[0]++);
        return count[0];
    }

    void fill(ChunkedMaze maze) {
        if (this == FILL) {
            maze.fill(
                    FILL_CORNER, new Cell(FILL_CORNER.row() + FILL_SIDE - 1, FILL_CORNER.col() + FILL_SIDE - 1), false);
        }
    }

    /**
     * Returns rows and columns by turns. Random reads fall where cells are stored, though half of the scattered ones
     * fall anywhere. A walk takes 1,000 random steps from such a cell, and then starts from another.
     */
    int[] reads(int count, boolean walking) {
        Dice dice = new Dice(3);
        List<Cell> anchors = anchors();
        int spread = this == SCATTERED ? 1 : this == PATCHES ? PATCH_SIDE : this == MAZE ? side : FILL_SIDE;
        int[] reads = new int[2 * count];
        for (int at = 0; at < reads.length; at += 2) {
            if (walking && at % (2 * STEPS_OF_A_WALK) != 0) {
                int axis = dice.nextInt(2);
                System.arraycopy(reads, at - 2, reads, at, 2);
                reads[at + axis] = Math.max(0, Math.min(side - 1, reads[at + axis] + 2 * dice.nextInt(2) - 1));
            } else {
                boolean anywhere = this == SCATTERED && !walking && dice.nextInt(2) == 0;
                Cell anchor = anywhere ? new Cell(dice.nextInt(side), dice.nextInt(side)) : dice.pick(anchors);
                reads[at] = anchor.row() + dice.nextInt(spread);
                reads[at + 1] = anchor.col() + dice.nextInt(spread);
            }
        }
        return reads;
    }

    private List<Cell> anchors() {
        Dice dice = new Dice(1);
        return switch (this) {
            case MAZE -> List.of(new Cell(0, 0));
            case FILL -> List.of(FILL_CORNER);
            case SCATTERED, PATCHES ->
                Stream.generate(() -> new Cell(dice.nextInt(side - PATCH_SIDE), dice.nextInt(side - PATCH_SIDE)))
                        .limit(this == SCATTERED ? SCATTERED_CELLS : PATCH_COUNT)
                        // From the last to the first, a sorted list can be built in linear time.
                        .sorted(Comparator.comparingInt(Cell::row)
                                .thenComparingInt(Cell::col)
                                .reversed())
                        .toList();
        };
    }
}
