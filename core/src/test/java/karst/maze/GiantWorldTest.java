package karst.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import karst.generate.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A giant maze beside a plain list of every write, asked where writes crowd: at a few spots, far apart. */
class GiantWorldTest {
    private static final int SPOT = 150;

    private final List<Write> writes = new ArrayList<>();

    private record Write(Area area, boolean isOpen) {}

    /** So many fills have the stored chunks indexed, and the walls that come and go between them outdate the index. */
    @Test
    void manyLargeFillsClearJustTheWallsThatTheyCover() {
        Dice dice = new Dice(5);
        ChunkedMaze maze = new ChunkedMaze(1_000_000, 1_000_000);
        Set<Cell> walls = new HashSet<>();
        for (int round = 0; round < 3_000; round++) {
            for (int count = round == 0 ? 2_000 : round < 2_000 ? 4 : 0; count > 0; count--) {
                Cell wall = new Cell(dice.nextInt(200_000), dice.nextInt(200_000));
                maze.setCell(wall.row(), wall.col(), false);
                walls.add(wall);
            }
            Cell corner = new Cell(dice.nextInt(200_000), dice.nextInt(200_000));
            Cell opposite = new Cell(corner.row() + dice.nextInt(20_000), corner.col() + dice.nextInt(20_000));
            Area area = Area.between(corner, opposite);

            maze.fill(corner, opposite, true);

            walls.removeIf(wall -> wall.row() >= area.top()
                    && wall.row() <= area.bottom()
                    && wall.col() >= area.left()
                    && wall.col() <= area.right());
            assertThat(maze.getStoredCellCount()).isEqualTo(walls.size());
        }
        assertThat(maze.storedCells()).containsExactlyInAnyOrderElementsOf(walls);
        maze.fill(new Cell(0, 0), new Cell(999_999, 999_999), true);
        assertThat(maze.getStoredBytes()).isLessThan(200);
    }

    @ParameterizedTest
    @CsvSource({"5000, true", "60000000, true", "60000000, false", "2147483647, true"})
    void agreesWithAListOfItsWrites(int side, boolean usual) {
        Dice dice = new Dice(side);
        List<Integer> spots = List.of(0, side / 2 - SPOT / 2, side - SPOT);
        IntSupplier line = () -> dice.pick(spots) + dice.nextInt(SPOT);
        ChunkedMaze maze = new ChunkedMaze(side, side, usual);
        for (int round = 1; round <= 120; round++) {
            Cell corner = new Cell(line.getAsInt(), line.getAsInt());
            Cell near =
                    new Cell(Math.max(0, corner.row() - dice.nextInt(9)), Math.max(0, corner.col() - dice.nextInt(70)));
            Cell opposite = dice.pick(List.of(corner, corner, near, near, new Cell(line.getAsInt(), line.getAsInt())));
            boolean isOpen = dice.nextInt(5) < 2 == usual;
            writes.add(new Write(Area.between(corner, opposite), isOpen));
            if (opposite.equals(corner)) {
                maze.setCell(corner.row(), corner.col(), isOpen);
            } else {
                maze.fill(corner, opposite, isOpen);
            }
            if (round % 30 == 0) {
                assertThat(maze.getStoredCellCount()).isEqualTo(countOfModel(side, usual));
                for (ChunkedMaze twin : List.of(maze, ChunkedMaze.copyOf(maze), rebuilt(maze))) {
                    assertAgrees(twin, dice.pick(spots), dice.pick(spots), usual);
                }
            }
        }
    }

    private void assertAgrees(ChunkedMaze maze, int top, int left, boolean usual) {
        List<Cell> stored = new ArrayList<>();
        List<Cell> wrong = new ArrayList<>();
        for (int row = top; row - top < SPOT; row++) {
            for (int col = left; col - left < SPOT; col++) {
                boolean isOpen = modelAt(row, col, usual);
                stored.addAll(isOpen == usual ? List.of() : List.of(new Cell(row, col)));
                boolean agrees = maze.isOpen(row, col) == isOpen && ((maze.getOpenBits(row, col) & 1) == 1) == isOpen;
                wrong.addAll(agrees ? List.of() : List.of(new Cell(row, col)));
            }
        }
        List<Cell> walked = new ArrayList<>();
        maze.storedCells(new Cell(top, left), new Cell(top + SPOT - 1, left + SPOT - 1))
                .forEach(walked::add);
        walked.sort(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col));
        Cell last = new Cell(maze.getHeight() - 1, maze.getWidth() - 1);
        long[][] counts =
                maze.countStoredCells(new Cell(0, 0), last, Math.max(64, Integer.highestOneBit(last.row()) / 32));

        assertThat(wrong).isEmpty();
        assertThat(walked).isEqualTo(stored);
        assertThat(Stream.of(counts).flatMapToLong(LongStream::of).sum()).isEqualTo(maze.getStoredCellCount());
    }

    private boolean modelAt(int row, int col, boolean usual) {
        for (int index = writes.size() - 1; index >= 0; index--) {
            Area area = writes.get(index).area();
            if (row >= area.top() && row <= area.bottom() && col >= area.left() && col <= area.right()) {
                return writes.get(index).isOpen();
            }
        }
        return usual;
    }

    /** The edges of all writes cut the world into blocks, each of which is the same throughout. */
    private long countOfModel(int side, boolean usual) {
        int[] rows = cuts(side, area -> IntStream.of(area.top(), area.bottom() + 1));
        int[] cols = cuts(side, area -> IntStream.of(area.left(), area.right() + 1));
        long count = 0;
        for (int down = 1; down < rows.length; down++) {
            for (int across = 1; across < cols.length; across++) {
                if (modelAt(rows[down - 1], cols[across - 1], usual) != usual) {
                    count += (long) (rows[down] - rows[down - 1]) * (cols[across] - cols[across - 1]);
                }
            }
        }
        return count;
    }

    private int[] cuts(int side, Function<Area, IntStream> edges) {
        return IntStream.concat(
                        IntStream.of(0, side), writes.stream().map(Write::area).flatMapToInt(edges))
                .distinct()
                .sorted()
                .toArray();
    }

    private static ChunkedMaze rebuilt(ChunkedMaze maze) {
        ChunkedMaze copy = new ChunkedMaze(maze.getWidth(), maze.getHeight(), maze.getDefaultValue());
        maze.describeTo(new EditVisitor<RuntimeException>() {
            @Override
            public void fill(Area area) {
                copy.fill(
                        new Cell(area.top(), area.left()),
                        new Cell(area.bottom(), area.right()),
                        !maze.getDefaultValue());
            }

            @Override
            public void flip(int top, int left, long[] words) {
                for (int line = 0; line < words.length; line++) {
                    copy.setOpenBits(top + line, left, copy.getOpenBits(top + line, left) ^ words[line]);
                }
            }
        });
        assertThat(copy.getStoredCellCount()).isEqualTo(maze.getStoredCellCount());
        return copy;
    }

    @Test
    void giantFillCostsKilobytesAndIsOneRectangle() {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        world.fill(new Cell(1_234_567, 7_654_321), new Cell(11_234_566, 17_654_320), false);
        world.setCell(5_000_000, 7_654_321, true);

        assertThat(world.getStoredCellCount()).isEqualTo(100_000_000_000_000L - 1);
        assertThat(world.getStoredBytes()).isLessThan(50_000);
        assertThat(world.isOpen(5_000_064, 7_654_321))
                .as("a chunk that shared its words")
                .isFalse();
        assertThat(rebuilt(world).getStoredBytes()).isEqualTo(world.getStoredBytes());
        assertThat(world.storedCells().iterator()).hasNext();
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 2_000, 60_000_000})
    void chunksGrowThroughEveryFormAndShrinkAgain(int side) {
        Dice dice = new Dice(side);
        ChunkedMaze maze = new ChunkedMaze(side, side);
        long blank = maze.getStoredBytes();
        List<Cell> cells = new ArrayList<>();
        IntStream.range(0, 64 * 130).forEach(place -> cells.add(new Cell(place / 130, place % 130)));
        Stream.generate(() -> new Cell(64 + dice.nextInt(side - 64), dice.nextInt(side)))
                .limit(9_000)
                .distinct()
                .forEach(cells::add);
        for (boolean isOpen : List.of(false, true)) {
            Collections.shuffle(cells, new Random(side));
            Collections.rotate(cells, isOpen ? 777 : 0);
            for (int done = 0; done < cells.size(); done++) {
                maze.setCell(cells.get(done).row(), cells.get(done).col(), isOpen);
                int probe = dice.nextInt(cells.size());
                Cell cell = cells.get(probe);

                assertThat(maze.isOpen(cell.row(), cell.col())).isEqualTo(probe <= done == isOpen);
                assertThat(maze.getStoredCellCount()).isEqualTo(isOpen ? cells.size() - done - 1 : done + 1);
            }
            assertThat(new HashSet<>(StreamSupport.stream(maze.storedCells().spliterator(), false)
                            .toList()))
                    .isEqualTo(isOpen ? Set.of() : new HashSet<>(cells));
        }
        assertThat(maze.getStoredBytes()).isLessThan(blank + 200);
    }

    @Test
    void walkOfASmallRectangleFindsItsCellsAmongManyCrossingFills() {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        for (int line = 1; line <= 40; line++) {
            world.fill(new Cell(1_000_003 * line, 0), new Cell(1_000_003 * line, 59_999_999), false);
            world.fill(new Cell(0, 1_000_003 * line), new Cell(59_999_999, 1_000_003 * line), false);
        }

        assertThat(world.storedCells(new Cell(2_000_006, 3_000_008), new Cell(2_000_007, 3_000_009)))
                .containsExactlyInAnyOrder(
                        new Cell(2_000_006, 3_000_008), new Cell(2_000_006, 3_000_009), new Cell(2_000_007, 3_000_009));
    }

    @Test
    void overABackgroundOnlyEditsAreStoredUntilClearDropsIt() {
        ChunkedMaze maze = ChunkedMaze.over(
                300,
                200,
                (top, left) -> LongStream.range(0, 64)
                        .map(line -> 0x5555_5555_5555_5555L)
                        .toArray());
        maze.setCell(0, 0, true);
        maze.setCell(0, 1, true);
        maze.fill(new Cell(10, 10), new Cell(109, 209), false);
        maze.setOpenBits(199, 290, 0);

        assertThat(maze.getStoredCellCount()).isEqualTo(1 + 100 * 100 + 5);
        assertThat(maze.getOpenBits(0, 0) & 0xFF).isEqualTo(0b0101_0111);
        assertThat(ChunkedMaze.copyOf(maze)).containsExactlyElementsOf(maze);
        maze.clear(true);
        assertThat(maze.getBackground()).isEmpty();
        assertThat(maze).containsOnly(true);
    }

    @Test
    void giantFillOverABackgroundIsRefusedAndChangesNothing() {
        ChunkedMaze maze = ChunkedMaze.over(60_000_000, 60_000_000, (top, left) -> new long[64]);

        assertThatThrownBy(() -> maze.fill(new Cell(0, 0), new Cell(999_999, 999_999), true))
                .isInstanceOf(MazeException.class)
                .hasMessageContaining("clear the maze");
        assertThat(maze.getVersion()).isZero();
    }
}
