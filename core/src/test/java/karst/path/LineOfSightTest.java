package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineOfSightTest {
    private static final int LAST = Integer.MAX_VALUE - 1;

    @Property(tries = 60, seed = "11", shrinking = ShrinkingMode.OFF)
    void agreesWithGeometry(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int size) {
        Random random = new Random(seed);
        ChunkedMaze maze = ChunkedMaze.of(150, 12, (row, col) -> random.nextInt(60 * size) > 0);

        for (int query = 0; query < 50; query++) {
            int reach = random.nextBoolean() ? 12 : 150;
            Cell from = new Cell(random.nextInt(12), random.nextInt(reach));
            verify(maze, size, from, new Cell(random.nextInt(12), random.nextInt(reach)));
        }
    }

    /** These rays are long enough to be halved, and the fills large enough to be stored as rectangles. */
    @Property(tries = 60, seed = "17", shrinking = ShrinkingMode.OFF)
    void aLongRayAgreesWithGeometry(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int size, @ForAll boolean openByDefault) {
        Random random = new Random(seed);
        ChunkedMaze maze = new ChunkedMaze(100_000, 100_000, openByDefault);
        maze.fill(new Cell(0, 0), new Cell(99_999, 5), true);
        maze.fill(new Cell(0, 6), new Cell(99_999, 7 + random.nextInt(9)), true);
        for (int wall = 0; wall < 3; wall++) {
            Cell corner = new Cell(random.nextInt(10_000), random.nextInt(14));
            maze.fill(corner, new Cell(corner.row() + 2_000 * random.nextInt(2), corner.col()), false);
        }

        for (int query = 0; query < 3; query++) {
            Cell from = new Cell(random.nextInt(500), random.nextInt(10));
            verify(maze, size, from, new Cell(8_000 + random.nextInt(500), random.nextInt(10)));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void crossesTheLargestMaze(boolean openByDefault) {
        ChunkedMaze world = new ChunkedMaze(LAST + 1, LAST + 1, openByDefault);
        world.fill(new Cell(0, 0), new Cell(LAST, LAST), true);
        PathFinder finder = PathFinder.on(world, Moves.EIGHT);
        Cell corner = new Cell(0, 0);

        world.setCell(1_234_567_890, 1_234_567_892, false);
        world.fill(new Cell(2, 10), new Cell(2, LAST), false);
        assertThat(finder.hasLineOfSight(corner, new Cell(LAST, LAST))).isTrue();
        assertThat(finder.hasLineOfSight(corner, new Cell(1, LAST))).isTrue();

        world.setCell(1_234_567_890, 1_234_567_891, false);
        world.setCell(1, 2_000_000_000, false);
        assertThat(finder.hasLineOfSight(new Cell(LAST, LAST), corner)).isFalse();
        assertThat(finder.hasLineOfSight(corner, new Cell(1, LAST))).isFalse();
    }

    private static void verify(ChunkedMaze maze, int size, Cell from, Cell to) {
        PathFinder finder = PathFinder.on(maze, Moves.EIGHT, PathOptions.DEFAULT.withMoverSize(size));
        PlainDijkstra oracle = new PlainDijkstra(maze, Moves.EIGHT, size, (row, col) -> 1);
        assertThat(finder.hasLineOfSight(from, to))
                .as("%s to %s", from, to)
                .isEqualTo(PlainGeometry.isRayClear(from, to, oracle::fits));
    }
}
