package karst.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;

class EndlessTest {
    private static final int SIDE = 60_000_000;

    private final Endless endless = new Endless(SIDE, SIDE, 7);

    @Test
    void everyRoomIsReachedWhereverTheLastChunksEnd() {
        int[] sides = {3, 63, 64, 65, 66, 67, 68, 129, 131};
        Dice dice = new Dice(1);
        for (int width : sides) {
            for (int height : sides) {
                Endless small = new Endless(width, height, dice.nextLong());

                MazeMetrics survey = MazeMetrics.of(small.maze());

                int rooms = ((width - 1) / 2) * ((height - 1) / 2);
                assertThat(survey.regions()).as("%s", small).isOne();
                assertThat(survey.open()).as("%s", small).isEqualTo(2 * rooms - 1 + survey.loops());
            }
        }
    }

    @Test
    void farCornerOfTheLargestMazeIsJoinedUp() {
        ChunkedMaze maze = new Endless(Integer.MAX_VALUE, Integer.MAX_VALUE, 7).maze();
        int first = Integer.MAX_VALUE - 191;

        ChunkedMaze corner =
                ChunkedMaze.of(191, 191, (row, col) -> row > 0 && col > 0 && maze.isOpen(first + row, first + col));

        assertThat(MazeMetrics.of(corner).regions()).isOne();
    }

    /** Saved worlds hold only a seed and edits. If this fails, mend the code and never the number. */
    @Test
    void versionOneNeverChanges() {
        long digest = 0;
        Dice dice = new Dice(1);
        for (int count = 0; count < 200; count++) {
            int width = count % 2 == 0 ? SIDE : 3 + dice.nextInt(200);
            int height = count % 2 == 0 ? Integer.MAX_VALUE : 3 + dice.nextInt(200);
            Endless world = new Endless(width, height, dice.nextLong());
            for (long word : world.chunkAt(dice.nextInt(height) & -64, dice.nextInt(width) & -64)) {
                digest = new Dice(digest ^ word).nextLong();
            }
        }

        assertThat(digest).isEqualTo(0xED543EE3C98499DEL);
    }

    @Test
    void generatorGivesTheMazeOfItsSeed() {
        assertThat(Generator.ENDLESS.generate(SIDE, SIDE, 7).getBackground()).contains(endless);
    }

    @Test
    void cellsAreTheSameInAnyOrderAndOnAnyThread() {
        // Chunks 4,096 cells apart compete for one place in the maze's memory.
        Dice dice = new Dice(2);
        List<Cell> cells = IntStream.range(0, 4_000)
                .mapToObj(index -> new Cell(4_096 * dice.nextInt(3) + dice.nextInt(64), 4_096 * dice.nextInt(3)))
                .toList();
        ChunkedMaze maze = endless.maze();

        List<Long> read = cells.parallelStream()
                .map(cell -> maze.getOpenBits(cell.row(), cell.col()))
                .toList();

        assertThat(read)
                .isEqualTo(cells.stream()
                        .map(cell -> endless.chunkAt(cell.row() & -64, cell.col())[cell.row() % 64])
                        .toList());
    }

    @Test
    void visitingKeepsOnlyTheLatestChunks() {
        List<WeakReference<long[]>> computed = new ArrayList<>();
        ChunkedMaze maze = ChunkedMaze.over(SIDE, SIDE, (top, left) -> {
            long[] chunk = endless.chunkAt(top, left);
            computed.add(new WeakReference<>(chunk));
            return chunk;
        });

        for (int index = 0; index < 6_400; index++) {
            assertThat(maze.isOpen(index / 80 * 64 + 1, index % 80 * 64 + 1)).isTrue();
        }
        System.gc();

        assertThat(computed.stream().filter(chunk -> !chunk.refersTo(null))).hasSizeLessThanOrEqualTo(4_096);
        assertThat(maze.getStoredCellCount()).isZero();
    }

    @Test
    void onlyEditsAreCounted() {
        ChunkedMaze maze = endless.maze();

        maze.setCell(30_000_001, 30_000_001, true); // A room, and so open already.
        maze.setCell(1, 1, false);
        maze.setCell(2, 2, true);
        assertThat(maze.storedCells()).containsExactlyInAnyOrder(new Cell(1, 1), new Cell(2, 2));

        maze.setCell(1, 1, true);
        assertThat(maze.getStoredCellCount()).isOne();
    }

    @Test
    void clearDropsTheBackground() {
        ChunkedMaze maze = endless.maze();

        maze.clear(false);

        assertThat(maze.getBackground()).isEmpty();
        assertThat(maze.isOpen(1, 1)).isFalse();
    }
}
