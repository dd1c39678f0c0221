package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PreparationTest {

    /** Fine noise gets landmarks and the rest hub labels. There are several regions, and runs of over 64 cells. */
    @Property(tries = 40, seed = "15", shrinking = ShrinkingMode.OFF)
    void agreesWithTheUnpreparedSearch(@ForAll long seed, @ForAll boolean eight) {
        Moves moves = eight ? Moves.EIGHT : Moves.FOUR;
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        int width = 64 * (1 + random.nextInt(4)) + random.nextInt(3) - 1;
        int grain = 1 << random.nextInt(3);
        double walls = Math.pow(random.nextDouble(), 3) * 0.4;
        ChunkedMaze coarse = ChunkedMaze.of(width, 120, (row, col) -> random.nextDouble() >= walls);
        ChunkedMaze maze =
                ChunkedMaze.of(width, 120, (row, col) -> row != 90 && coarse.isOpen(row / grain, col / grain));
        PathFinder plain = PathFinder.on(maze, moves);
        PathFinder prepared = PathFinder.on(maze, moves);
        assertThat(prepared.prepare()).isTrue();
        assertThat(prepared.with(PathOptions.DEFAULT.withCosts(1, (row, col) -> 1))
                        .prepare())
                .isFalse();
        Supplier<Cell> anyCell = () -> new Cell(random.nextInt(120), random.nextInt(width));

        for (int query = 0; query < 200; query++) {
            Cell start = anyCell.get();
            List<Cell> goals =
                    Stream.generate(anyCell).limit(query % 4 == 0 ? 3 : 1).toList();
            Search search = prepared.begin(start, goals);
            Route route = search.advance(0).orElseThrow();
            assertThat(route.cost())
                    .as("%s to %s", start, goals)
                    .isEqualTo(plain.find(start, goals).cost());
            if (route.size() > 0 && query % 10 == 0) {
                assertThat(new PlainDijkstra(maze, moves).walk(route, start)).isCloseTo(route.cost(), within(1e-9));
            }
        }
    }

    @Property(tries = 40, seed = "16", shrinking = ShrinkingMode.OFF)
    void servesThroughOpenedCells(@ForAll long seed, @ForAll boolean eight) {
        Moves moves = eight ? Moves.EIGHT : Moves.FOUR;
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        ChunkedMaze maze = ChunkedMaze.of(100, 90, (row, col) -> row % 15 != 7 || col == row);
        for (int wall = 0; wall < 12; wall++) {
            Cell corner = new Cell(random.nextInt(80), random.nextInt(90));
            maze.fill(corner, new Cell(corner.row() + random.nextInt(10), corner.col() + random.nextInt(4)), false);
        }
        List<Cell> walls = new ArrayList<>();
        maze.storedCells().forEach(walls::add);
        List<Cell> opened = new ArrayList<>();
        PathFinder plain = PathFinder.on(maze, moves);
        PathFinder prepared = PathFinder.on(maze, moves);
        prepared.prepare();
        Supplier<Cell> anyCell = () -> random.nextInt(5) == 0
                ? opened.get(random.nextInt(opened.size()))
                : new Cell(random.nextInt(90), random.nextInt(100));

        for (int edit = 0; edit < 10; edit++) {
            for (Cell wall : walls.subList(random.nextInt(walls.size() - 3), walls.size())
                    .subList(0, 1 + edit % 3)) {
                maze.setCell(wall.row(), wall.col(), true);
                opened.add(wall);
            }
            IntStream.range(0, 200).forEach(query -> prepared.find(new Cell(0, 0), new Cell(89, 99)));
            for (int query = 0; query < 20; query++) {
                Cell start = anyCell.get();
                List<Cell> goals =
                        Stream.generate(anyCell).limit(query % 4 == 0 ? 3 : 1).toList();
                Route expected = plain.find(start, goals);
                if (expected.size() > 0) {
                    Route route = prepared.begin(start, goals).advance(0).orElseThrow();
                    assertThat(route.cost()).as("%s to %s", start, goals).isEqualTo(expected.cost());
                    assertThat(new PlainDijkstra(maze, moves).walk(route, start))
                            .isCloseTo(route.cost(), within(1e-9));
                    assertThat(goals).contains(route.cells().get(route.size() - 1));
                }
            }
        }
    }

    @Property(tries = 60, seed = "17", shrinking = ShrinkingMode.OFF)
    void isRenewedInSlicesBetweenEditsAndQueries(@ForAll long seed, @ForAll Scene.Terrain terrain) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Scene scene = Scene.any(random, Moves.values()[random.nextInt(4)], terrain, false);
        PathFinder finder = scene.finder(scene.options);
        boolean canPrepare = finder.prepare();
        scene.edit();
        Preparation renewal = finder.beginPrepare();

        for (int slice = 0, after = 0; after < 4; slice++) {
            after += renewal.advance(slice * slice * 10) ? 1 : 0;
            Cell start = scene.anyCell();
            List<Cell> goals = scene.someCells();
            scene.oracle(goals, start).verify(finder.find(start, goals), start, goals, false);
            scene.edit();
        }
        assertThat(renewal.succeeded()).isEqualTo(canPrepare);
    }

    @Test
    void aPondOrARoadLeavesItToServeTheRoutesThatItCannotChange() {
        CostMap costs = new CostMap(200, 200);
        PathFinder finder = PathFinder.on(new ChunkedMaze(200, 200), Moves.FOUR, PathOptions.DEFAULT.withCosts(costs));
        Supplier<Search> search = () -> finder.begin(new Cell(0, 0), new Cell(0, 100));
        assertThat(finder.prepare()).isTrue();

        costs.fill(new Cell(50, 50), new Cell(60, 60), 5);
        costs.fill(new Cell(190, 0), new Cell(190, 100), 0.5);
        assertThat(search.get().advance(0).map(Route::cost)).contains(100.0);
        costs.set(0, 50, 2);
        assertThat(search.get().advance(0)).isEmpty();
        assertThat(search.get().advance(1_000).map(Route::cost)).contains(101.0);
        costs.set(0, 50, 1);
        costs.fill(new Cell(2, 0), new Cell(2, 100), 0.5);
        assertThat(finder.find(new Cell(0, 0), new Cell(0, 100)).cost()).isEqualTo(53.5);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void aRouteTooLongForALabelOrATallyIsStillFound(Moves moves) {
        ChunkedMaze snake = ChunkedMaze.of(1_000, 161, (row, col) -> row % 2 == 0 || col == (row % 4 == 1 ? 999 : 0));
        PathFinder finder = PathFinder.on(snake, moves);
        finder.prepare();

        for (int row = 0; row <= 160; row += 4) {
            Optional<Route> route =
                    finder.begin(new Cell(0, 0), new Cell(row, 0)).advance(0);
            assertThat(route.map(Route::cost)).contains(row / 2 * 1_001.0);
        }
    }

    @Test
    void servesWhileItIsSureAndAgainWhenAnEditIsUndoneOrItIsRenewed() {
        ChunkedMaze maze = new ChunkedMaze(100, 100);
        maze.fill(new Cell(50, 0), new Cell(50, 89), false);
        PathFinder finder = PathFinder.on(maze, Moves.FOUR);
        Supplier<Optional<Double>> atOnce =
                () -> finder.begin(new Cell(49, 0), new Cell(51, 0)).advance(0).map(Route::cost);
        finder.prepare();

        maze.setCell(5, 5, false);
        assertThat(atOnce.get()).as("a wall elsewhere").contains(182.0);
        maze.setCell(50, 90, false);
        assertThat(atOnce.get()).as("a wall on the route").isEmpty();
        maze.setCell(50, 90, true);
        maze.setCell(50, 1, true);
        assertThat(atOnce.get()).as("a door").isEmpty();
        finder.find(new Cell(0, 0), new Cell(99, 99));
        assertThat(atOnce.get()).as("the door, once a query has taken it in").contains(4.0);
        maze.setCell(50, 1, false);
        assertThat(atOnce.get()).as("the door shut again").contains(182.0);
        maze.setCell(50, 1, true);
        finder.prepare();
        assertThat(atOnce.get()).as("renewed").contains(4.0);
    }
}
