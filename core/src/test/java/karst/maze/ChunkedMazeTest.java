package karst.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import karst.grid.ChangeLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunkedMazeTest extends MazeContract {
    private static final int GIANT = 60_000_000;

    @Override
    Maze make(int width, int height) {
        return new ChunkedMaze(width, height);
    }

    @Override
    Maze make(int width, int height, boolean defaultValue) {
        return new ChunkedMaze(width, height, defaultValue);
    }

    @Override
    OptionalLong storedCellCount(Maze maze) {
        return OptionalLong.of(((ChunkedMaze) maze).getStoredCellCount());
    }

    @Test
    void backgroundThatGivesTooFewWordsIsNamed() {
        ChunkedMaze maze = ChunkedMaze.over(200, 200, (top, left) -> new long[32]);

        assertThatThrownBy(() -> maze.isOpen(70, 5))
                .isInstanceOf(MazeException.class)
                .hasMessage("the background gave 32 words for the chunk at (64, 0), expected 64");
    }

    @Test
    void giantWorldStoresOnlyWhatIsWritten() {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT, true);
        world.setCell(1, 2, false);
        world.fill(new Cell(10, 10), new Cell(19, 5_000), false);
        assertThat(world.getStoredCellCount()).isEqualTo(1 + 10 * 4_991);

        world.fill(new Cell(0, 11), new Cell(GIANT - 1, GIANT - 1), true);
        assertThat(world.getStoredCellCount()).isEqualTo(1 + 10);
    }

    @Test
    void farCornerOfTheLargestMazeWorks() {
        int last = Integer.MAX_VALUE - 1;
        ChunkedMaze maze = new ChunkedMaze(Integer.MAX_VALUE, Integer.MAX_VALUE, false);
        maze.fill(new Cell(last, last), new Cell(last - 99, last - 2), true);

        assertThat(maze.getStoredCellCount()).isEqualTo(300);
        assertThat(maze.getOpenBits(last, last - 3)).isEqualTo(0b1110);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 128, 200})
    void randomFillsAndWordReadsMatchADenseMaze(int width) {
        Random random = new Random(width);
        int height = 140;
        boolean background = width % 2 == 0;
        ChunkedMaze maze = new ChunkedMaze(width, height, background);
        Maze model = new Dense2DMaze(width, height, background);

        for (int round = 0; round < 40; round++) {
            Cell corner = new Cell(random.nextInt(height), random.nextInt(width));
            Cell opposite = new Cell(random.nextInt(height), random.nextInt(width));
            boolean value = random.nextBoolean();
            maze.fill(corner, opposite, value);
            Area area = Area.between(corner, opposite);
            for (int row = area.top(); row <= area.bottom(); row++) {
                for (int col = area.left(); col <= area.right(); col++) {
                    model.setCell(row, col, value);
                }
            }
            assertThat(maze).containsExactlyElementsOf(model);
            for (int read = 0; read < 50; read++) {
                int row = random.nextInt(-1, height + 1);
                int col = random.nextInt(-70, width + 5);
                assertThat(maze.getOpenBits(row, col)).isEqualTo(bitsOneByOne(model, row, col));
            }
        }
    }

    private static long bitsOneByOne(Maze maze, int row, int firstCol) {
        long bits = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            int col = firstCol + bit;
            boolean inside = row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth();
            bits |= inside && maze.isOpen(row, col) ? 1L << bit : 0;
        }
        return bits;
    }

    @Test
    void copyOfAnyMazeIsEqualAndIndependent() {
        for (Maze original :
                List.of(new SparseMaze(70, 3, false), new Dense1DMaze(70, 3, false), new ChunkedMaze(70, 3, false))) {
            original.setCell(2, 69, true);
            original.setCell(0, 1, true);

            ChunkedMaze copy = ChunkedMaze.copyOf(original);
            assertThat(copy).containsExactlyElementsOf(original);
            assertThat(copy.getDefaultValue()).isFalse();
            assertThat(copy.getStoredCellCount()).isEqualTo(2);

            copy.setCell(0, 1, false);
            assertThat(original.isOpen(0, 1)).isTrue();
        }
    }

    @Test
    void copyOfAGiantCostsItsStoredCells() {
        for (Maze original : List.of(new SparseMaze(GIANT, GIANT), new ChunkedMaze(GIANT, GIANT))) {
            original.setCell(GIANT - 1, 7, false);

            assertThat(ChunkedMaze.copyOf(original).isOpen(GIANT - 1, 7)).isFalse();
        }
    }

    @Test
    void ofAsksThePlanByRowAndColumn() {
        assertThat(ChunkedMaze.of(3, 2, (row, col) -> row == 0 || col == 2))
                .containsExactly(true, true, true, false, false, true);
        assertThatThrownBy(() -> ChunkedMaze.of(GIANT, GIANT, (row, col) -> true))
                .isInstanceOf(DimensionException.class)
                .hasMessageContaining("1073741824");
    }

    @Test
    void changesAreListedUntilThereAreTooMany() {
        ChunkedMaze maze = new ChunkedMaze(500, 9);
        long fresh = maze.getVersion();
        maze.setCell(1, 2, false);
        maze.setCell(1, 2, false);
        maze.fill(new Cell(5, 6), new Cell(3, 4), false);
        assertThat(maze.getChangesSince(fresh)).containsExactly(new Area(1, 2, 1, 2), new Area(3, 4, 5, 6));
        assertThat(maze.getChangesSince(maze.getVersion())).isEmpty();

        long recent = maze.getVersion();
        for (int col = 0; col < ChangeLog.CAPACITY; col++) {
            maze.setCell(8, col, false);
        }
        assertThat(maze.getChangesSince(recent)).hasSize(ChangeLog.CAPACITY).startsWith(new Area(8, 0, 8, 0));
        assertThat(maze.getChangesSince(recent - 1))
                .containsExactly(new Area(1, 0, 8, 253), new Area(8, 254, 8, 254), new Area(8, 255, 8, 255));

        for (int toggle = 0; toggle < 100 * ChangeLog.CAPACITY; toggle++) {
            maze.setCell(0, 0, toggle % 2 == 1);
        }
        assertThat(maze.getChangesSince(maze.getVersion() - 5_000)).containsOnly(new Area(0, 0, 0, 0));
        assertThat(maze.getChangesSince(recent)).containsExactly(new Area(0, 0, 8, 499));
    }
}
