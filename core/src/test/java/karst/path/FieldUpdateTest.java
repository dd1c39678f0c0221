package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Scene.Terrain;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Fields that are updated in place, and built in slices. */
class FieldUpdateTest {
    private static final double FAR = Double.POSITIVE_INFINITY;

    @Property(tries = 300, seed = "18", shrinking = ShrinkingMode.OFF)
    void agreesWithDijkstraThroughEdits(@ForAll long seed, @ForAll Moves moves, @ForAll Terrain terrain) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Scene scene = Scene.any(random, moves, terrain, random.nextInt(4) == 0);
        List<Cell> goals = scene.someCells();
        double range = random.nextBoolean() ? FAR : random.nextDouble() * 40;
        FieldSearch search = scene.finder(scene.options).beginFlowTo(goals, range);
        Optional<FlowField> built = search.advance(random.nextInt(300));
        while (built.isEmpty()) {
            if (terrain != Terrain.COMPUTED) {
                scene.edit();
            }
            built = search.advance(random.nextInt(300));
        }

        for (int round = 0; round < 4; round++) {
            new PlainFields(scene.oracle(goals), scene.everyCell()).verifyToward(built.get(), goals, range);
            scene.editWithoutOpening();
            if (random.nextBoolean()) {
                scene.edit();
            }
            if (random.nextInt(8) > 0) {
                built.get().update();
            } else {
                goals = scene.someCells();
                built.get().update(goals);
            }
        }
    }

    @Property(tries = 60, seed = "19", shrinking = ShrinkingMode.OFF)
    void aFieldToTheNearestCellsOrToFleeByEndsAsANewOneDoes(@ForAll long seed, @ForAll Terrain terrain) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Scene scene = Scene.any(random, Moves.values()[random.nextInt(4)], terrain, false);
        PathFinder finder = scene.finder(scene.options.withNearest(true));
        List<Cell> sources = scene.someCells();
        FlowField chase = finder.flowTo(sources);
        FlowField flight = finder.flowAwayFrom(sources);

        for (int round = 0; round < 3; round++) {
            scene.edit();
            assertSameDistances(chase.update(), finder.flowTo(sources), scene.everyCell());
            assertSameDistances(flight.update(), finder.flowAwayFrom(sources), scene.everyCell());
        }
    }

    @Test
    void buildingsComeAndGoOnALargeMapWithBarredGround() {
        Random random = new Random(4);
        ChunkedMaze maze = new ChunkedMaze(200, 150);
        CostMap costs = CostMap.of(200, 150, (row, col) -> row % 31 < 2 && col % 32 < 20 ? FAR : 1 + col / 90);
        PathFinder finder = PathFinder.on(maze, Moves.EIGHT, PathOptions.DEFAULT.withCosts(costs));
        List<Cell> exit = List.of(new Cell(75, 199));
        FlowField field = finder.flowTo(exit);

        for (int edit = 0; edit < 40; edit++) {
            Cell corner = new Cell(random.nextInt(147), random.nextInt(197));
            Cell opposite = new Cell(corner.row() + 3, corner.col() + 3);
            if (edit % 2 == 0) {
                maze.fill(corner, opposite, edit % 8 == 0);
            } else {
                costs.fill(corner, opposite, new double[] {0.5, 1, 6, FAR}[random.nextInt(4)]);
            }
            FlowField fresh = finder.flowTo(exit);
            assertSameDistances(
                    field.update(), fresh, fresh.bounds().orElseThrow().cells());
            assertThat(field.bounds()).isEqualTo(fresh.bounds());
        }
    }

    @Test
    void aDoorIsSeenInAWallThatNoSearchHasLookedAt() {
        ChunkedMaze maze = new ChunkedMaze(200, 96, false);
        maze.fill(new Cell(32, 0), new Cell(40, 199), true);
        FlowField field = PathFinder.on(maze, Moves.FOUR).flowTo(List.of(new Cell(32, 0)));

        maze.setCell(31, 110, true);

        assertThat(field.update().distance(31, 110)).isEqualTo(111);
    }

    @Test
    void aFieldCoversNothingWhileItIsRebuiltOrAfterALambdaThrew() {
        AtomicBoolean broken = new AtomicBoolean();
        PathOptions options = PathOptions.DEFAULT.withCosts(1, (row, col) -> {
            if (broken.get() && col == 70) {
                throw new IllegalStateException("no tile");
            }
            return 1;
        });
        FlowField field =
                PathFinder.on(new ChunkedMaze(100, 100), Moves.FOUR, options).flowTo(List.of(new Cell(0, 0)));

        FieldSearch search = field.beginUpdate(List.of(new Cell(0, 9)));
        assertThat(search.advance(100)).isEmpty();
        assertThat(field.cells()).isEmpty();
        assertThat(search.advance(Integer.MAX_VALUE)).containsSame(field);
        assertThat(field.distance(0, 0)).isEqualTo(9);

        broken.set(true);
        assertThatIllegalStateException().isThrownBy(field::update);
        assertThat(field.cells()).isEmpty();
        broken.set(false);
        assertThat(field.update().distance(99, 99)).isEqualTo(189);
    }

    private static void assertSameDistances(FlowField actual, FlowField expected, List<Cell> cells) {
        assertThat(cells).allMatch(cell -> {
            double distance = expected.distance(cell.row(), cell.col());
            double other = actual.distance(cell.row(), cell.col());
            return distance == other || Math.abs(distance - other) <= 1e-10 * Math.min(distance, other);
        });
    }
}
