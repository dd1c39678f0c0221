package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Route.Status;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sliced searches in a world that changes between the slices. */
class SearchThroughEditsTest {
    private static final double BARRED = Double.POSITIVE_INFINITY;
    private static final int MOST_FRAMES = 50_000;

    /** An answer, and how many slices it took. */
    private record Run(Route route, int frames) {}

    @Property(tries = 600, seed = "18", shrinking = ShrinkingMode.OFF)
    void endsWithARouteThatHoldsWhenItIsReturned(
            @ForAll long seed, @ForAll Moves moves, @ForAll Scene.Terrain terrain) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Scene scene = Scene.any(random, moves, terrain, random.nextInt(4) == 0);
        boolean smooths = scene.canSmooth() && random.nextInt(3) > 0;
        PathOptions options = scene.options.withNearest(random.nextBoolean()).withSmoothing(smooths);
        Cell start = scene.anyCell();
        List<Cell> goals = scene.someCells();
        Search search = scene.finder(options).begin(start, goals);

        Route route = run(search, 5 + random.nextInt(60), frame -> scene.edit()).route();

        if (route.size() > 0) {
            if (smooths) {
                scene.oracle(goals, start).verifyLines(route, start);
            } else {
                scene.oracle(goals, start).verifyCost(route, start);
            }
            assertThat(route.status() == Status.PARTIAL
                            || goals.contains(route.cells().get(route.size() - 1)))
                    .isTrue();
        } else if (route.status() == Status.UNREACHABLE && terrain != Scene.Terrain.COMPUTED) {
            scene.oracle(goals, start).verify(route, start, goals, false);
        }
    }

    @Property(tries = 600, seed = "19", shrinking = ShrinkingMode.OFF)
    void isExactAfterOneBurstOfEdits(
            @ForAll long seed, @ForAll Moves moves, @ForAll Scene.Terrain terrain, @ForAll boolean nearest) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Scene scene = Scene.any(random, moves, terrain == Scene.Terrain.COMPUTED ? Scene.Terrain.NONE : terrain, false);
        Cell start = scene.anyCell();
        List<Cell> goals = scene.someCells();
        Search search = scene.finder(scene.options.withNearest(nearest)).begin(start, goals);
        search.advance(random.nextInt(60));
        for (int edit = random.nextInt(6); edit >= 0; edit--) {
            scene.edit();
        }

        scene.oracle(goals, start).verify(run(search, 20, frame -> {}).route(), start, goals, nearest);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCellToggledOffItsWayCostsHardlyASlice(boolean reachable) {
        ChunkedMaze maze = Generator.BACKTRACKER.generate(301, 301, 1);
        Cell start = new Cell(1, 1);
        Cell goal = new Cell(299, 299);
        maze.fill(new Cell(250, 0), new Cell(250, 300), reachable);
        int calm = run(PathFinder.on(maze, Moves.EIGHT).begin(start, goal), 50, frame -> {})
                .frames();

        Run busy = run(
                PathFinder.on(maze, Moves.EIGHT).begin(start, goal), 50, frame -> maze.setCell(0, 150, frame % 2 == 0));

        new PlainDijkstra(maze, Moves.EIGHT).verify(busy.route(), start, goal);
        assertThat(calm).isGreaterThan(20);
        assertThat(busy.frames()).isBetween(calm - 2, calm + 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 20, 64})
    void endsThoughTheOnlyDoorOpensAndShutsInEveryFrame(int slice) {
        for (int phase = 0; phase < 2; phase++) {
            int shutAt = phase;
            ChunkedMaze maze = Generator.BACKTRACKER.generate(41, 41, slice);
            Cell start = new Cell(1, 1);
            Cell goal = new Cell(39, 39);
            PathFinder finder = PathFinder.on(maze, Moves.FOUR);
            List<Cell> way = finder.find(start, goal).cells();
            Cell door = way.get(way.size() / 2);

            Run run = run(
                    finder.begin(start, goal),
                    slice,
                    frame -> maze.setCell(door.row(), door.col(), frame % 2 != shutAt));

            new PlainDijkstra(maze, Moves.FOUR).verify(run.route(), start, goal);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 140, 300, -1})
    void manyEditsOffItsWayDoNotOutrunTheProofThatThereIsNoRoute(int cells) {
        ChunkedMaze maze = ChunkedMaze.of(600, 600, (row, col) -> row != 300 && (row % 2 == 0 || col % 2 == 0));
        Cell start = new Cell(0, 0);
        Cell goal = new Cell(598, 0);
        int calm = run(PathFinder.on(maze, Moves.FOUR).begin(start, goal), 100, frame -> {})
                .frames();

        Run busy = run(PathFinder.on(maze, Moves.FOUR).begin(start, goal), 100, frame -> {
            for (int cell = 0; cell < cells; cell++) {
                maze.setCell(1 + cell % 140 * 2, 598 - cell / 140 * 2, frame % 2 == 0);
            }
            if (cells < 0) {
                maze.fill(new Cell(10, 590), new Cell(290, 590), frame % 2 == 0);
            }
        });

        assertThat(busy.route().status()).isEqualTo(Status.UNREACHABLE);
        assertThat(busy.frames()).isLessThan(calm * 3 / 2);
    }

    @Test
    void aDoorThatOpensOnceIsUsedThoughAFarCellKeepsChanging() {
        ChunkedMaze maze = Generator.BACKTRACKER.generate(201, 201, 2);
        Cell goal = new Cell(199, 199);
        PathFinder finder = PathFinder.on(maze, Moves.FOUR, PathOptions.DEFAULT.withNearest(true));
        List<Cell> way = finder.find(new Cell(1, 1), goal).cells();
        Cell door = way.get(way.size() - 20);
        maze.setCell(door.row(), door.col(), false);
        finder.prepare();

        Run run = run(finder.begin(new Cell(1, 1), goal, Search.Algorithm.A_STAR), 50, frame -> {
            maze.setCell(door.row(), door.col(), frame > 3);
            maze.setCell(0, 200, frame % 2 == 0);
        });

        assertThat(run.route().cells()).isEqualTo(way);
    }

    @Test
    void aLambdaThatSwapsTwoDoorsNeverShutsBoth() {
        ChunkedMaze maze = ChunkedMaze.of(200, 200, (row, col) -> col != 100 || row == 10 || row == 190);
        AtomicLong shut = new AtomicLong(10);
        CellCost doors = (row, col) -> col == 100 && row == shut.get() ? BARRED : 1;
        Search search = PathFinder.on(maze, Moves.EIGHT, PathOptions.DEFAULT.withCosts(1, doors))
                .begin(new Cell(20, 20), new Cell(20, 180));

        Run run = run(search, 2_000, frame -> shut.set(frame > 1 ? 190 : 10));

        assertThat(run.route().cells()).contains(new Cell(10, 100));
    }

    @Test
    void aLambdaThatBarsACellMeanwhileIsObeyed() {
        AtomicBoolean burning = new AtomicBoolean();
        CellCost fire = (row, col) -> burning.get() && row == 1 && col == 190 ? BARRED : 1;
        ChunkedMaze hall = new ChunkedMaze(200, 3);
        Search search = PathFinder.on(hall, Moves.FOUR, PathOptions.DEFAULT.withCosts(1, fire))
                .begin(new Cell(1, 0), new Cell(1, 199));
        assertThat(search.advance(100)).isEmpty();

        burning.set(true);

        assertThat(run(search, 100, frame -> {}).route().cost()).isEqualTo(201);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void findsAWayThroughACrowdThatMovesInEveryFrame(boolean smooth) {
        Random random = new Random(3);
        Set<Cell> crowd = new HashSet<>();
        CellCost occupied = (row, col) -> crowd.contains(new Cell(row, col)) ? BARRED : 1;
        ChunkedMaze square = new ChunkedMaze(300, 300);
        PathOptions options = PathOptions.DEFAULT.withCosts(1, occupied).withSmoothing(smooth);
        Cell start = new Cell(0, 0);

        Run run = run(PathFinder.on(square, Moves.EIGHT, options).begin(start, new Cell(299, 299)), 1_000, frame -> {
            crowd.clear();
            random.ints(2_000, 0, 290 * 300).forEach(cell -> crowd.add(new Cell(5 + cell / 300, cell % 300)));
        });

        assertThat(run.route().status()).isEqualTo(Status.FOUND);
        new PlainDijkstra(square, Moves.EIGHT, 1, occupied).verifyLines(run.route(), start);
    }

    @Test
    void noSliceReadsMuchOfTheMapToLabelOrSmooth() {
        AtomicLong reads = new AtomicLong();
        CellCost river = (row, col) -> reads.incrementAndGet() > 0 && col >= 900 ? BARRED : 1;
        PathOptions options =
                PathOptions.DEFAULT.withCosts(1, river).withNearest(true).withSmoothing(true);
        Search search = PathFinder.on(new ChunkedMaze(1_200, 600), Moves.EIGHT, options)
                .begin(new Cell(0, 0), new Cell(599, 1_199));
        AtomicLong most = new AtomicLong();

        Run run = run(search, 20, frame -> most.accumulateAndGet(reads.getAndSet(0), Math::max));

        assertThat(run.route().waypoints()).containsExactly(new Cell(0, 0), new Cell(599, 899));
        assertThat(Math.max(most.get(), reads.get())).isLessThan(1_200 * 600 / 50);
    }

    @Test
    void aLongRouteIsSmoothedOverManySlices() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(20_000, 20_000), Moves.EIGHT);
        Cell start = new Cell(0, 0);
        Cell goal = new Cell(19_999, 7_000);

        Run stepped = run(finder.begin(start, goal), 100, frame -> {});
        Run smoothed = run(finder.with(PathOptions.DEFAULT.withSmoothing(true)).begin(start, goal), 100, frame -> {});

        assertThat(smoothed.route().waypoints()).containsExactly(start, goal);
        assertThat(smoothed.frames()).isGreaterThan(stepped.frames() + 10);
    }

    @Test
    void goesOnAfterALambdaHasThrown() {
        AtomicBoolean broken = new AtomicBoolean();
        CellCost costs = (row, col) -> broken.get() ? -1 : 2;
        Search search = PathFinder.on(new ChunkedMaze(200, 1), Moves.FOUR, PathOptions.DEFAULT.withCosts(1, costs))
                .begin(new Cell(0, 0), new Cell(0, 199));
        search.advance(10);

        broken.set(true);
        assertThatThrownBy(() -> search.advance(100)).isInstanceOf(IllegalArgumentException.class);
        broken.set(false);

        assertThat(run(search, 100, frame -> {}).route().cost()).isEqualTo(398);
    }

    /** Edits before each slice, and checks that none expands more than it may. */
    private static Run run(Search search, int slice, IntConsumer edit) {
        for (int frame = 1; frame <= MOST_FRAMES; frame++) {
            edit.accept(frame);
            long before = search.expandedCount();
            Optional<Route> answer = search.advance(slice);
            assertThat(search.expandedCount() - before).isBetween(0L, (long) slice);
            if (answer.isPresent()) {
                return new Run(answer.get(), frame);
            }
        }
        throw new AssertionError("no answer after " + MOST_FRAMES + " frames");
    }
}
