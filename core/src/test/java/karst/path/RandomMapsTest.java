package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.memory.MemoryBudget;
import karst.path.grid.CellList;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;
import karst.path.grid.StepGraph;
import karst.path.jps.JumpPointSearch;
import karst.path.jps.JumpTileCache;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class RandomMapsTest {

    @Provide
    Arbitrary<Integer> sides() {
        return Arbitraries.of(1, 2, 7, 62, 63, 64, 65, 66, 127, 128, 129);
    }

    @Provide
    Arbitrary<Moves> squares() {
        return Arbitraries.of(Moves.FOUR, Moves.EIGHT, Moves.EIGHT_UNIFORM);
    }

    /** The sides lie around those of a tile, where a cell matters to two. */
    @Property(tries = 100, seed = "5", shrinking = ShrinkingMode.OFF)
    void agreesWithDijkstraThroughEdits(
            @ForAll long seed,
            @ForAll("sides") int width,
            @ForAll("sides") int height,
            @ForAll @IntRange(max = 40) int percentWalls,
            @ForAll("squares") Moves moves) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        ChunkedMaze maze = ChunkedMaze.of(width, height, (row, col) -> random.nextInt(100) >= percentWalls);
        boolean plain = random.nextInt(3) == 0;
        Corners corners = Corners.values()[plain || moves == Moves.FOUR ? 0 : random.nextInt(3)];
        PlainSteps steps = new PlainSteps(
                moves, corners, plain ? 0 : random.nextInt(2) * height, plain ? 0 : random.nextInt(2) * width);
        PlainMover mover = new PlainMover(maze, steps, 1, 1, (row, col) -> 1, null, Map.of());
        PathFinder finder = PathFinder.on(
                maze,
                moves,
                PathOptions.DEFAULT.withCorners(corners).withWrap(steps.rowPeriod() > 0, steps.colPeriod() > 0));
        if (random.nextBoolean()) {
            finder.prepare();
        }

        for (int query = 0; query < 6; query++) {
            Cell start = anyCell(maze, random);
            Cell goal = anyCell(maze, random);
            List<Cell> occupied = Stream.generate(() -> anyCell(maze, random))
                    .limit(random.nextInt(2) * random.nextInt(1 + width * height / 20))
                    .toList();
            new PlainDijkstra(mover.avoiding(occupied, List.of(start, goal)))
                    .verify(finder.find(start, goal, occupied), start, goal);
            edit(maze, random);
        }
    }

    /** Open stretches are longer than any one run or sweep, and the tiles keep taking each other's slots. */
    @Property(tries = 3, seed = "6", shrinking = ShrinkingMode.OFF)
    void agreesWithDijkstraOnOpenGroundThroughATinyWindow(@ForAll long seed, @ForAll boolean eight) {
        Moves moves = eight ? Moves.EIGHT : Moves.FOUR;
        Random random = new Random(seed);
        ChunkedMaze maze = new ChunkedMaze(450, 400);
        StepGraph graph = FinderSetup.of(maze, moves.neighborhood(), PathOptions.DEFAULT, null)
                .newGraph();
        JumpTileCache tiles = new JumpTileCache(graph.ground(), MemoryBudget.DEFAULT, 16);
        SearchAlgorithm search = new JumpPointSearch(graph, () -> tiles);

        for (int query = 0; query < 3; query++) {
            Cell end = anyCell(maze, random);
            Cell otherEnd = new Cell(end.row(), random.nextInt(450));
            maze.fill(end, otherEnd, false);
            tiles.takeIn(Area.between(end, otherEnd));
            Cell start = new Cell(random.nextInt(40), random.nextInt(40));
            Cell goal = new Cell(399 - random.nextInt(90), 449 - random.nextInt(90));
            search.begin(start, CellList.of(List.of(goal)));
            search.advance(Integer.MAX_VALUE);
            Route route = search.state() == SearchState.ARRIVED
                    ? new Route(Outcome.FOUND, search.path())
                    : new Route(Outcome.UNREACHABLE, PricedPath.NONE);
            new PlainDijkstra(maze, moves).verify(route, start, goal);
        }
    }

    @Property(tries = 6, seed = "7", shrinking = ShrinkingMode.OFF)
    void threadsSharingAFinderGetWhatOneThreadGets(@ForAll long seed, @ForAll Moves moves) {
        Random random = new Random(seed);
        ChunkedMaze maze = ChunkedMaze.of(300, 300, (row, col) -> random.nextInt(5) > 0);
        PathFinder shared = PathFinder.on(maze, moves);
        List<Cell> goals =
                Stream.generate(() -> anyCell(maze, random)).limit(100).toList();
        Cell start = new Cell(150, 150);

        for (int round = 0; round < 3; round++) {
            edit(maze, random);
            maze.setCell(start.row(), start.col(), true);
            PathFinder alone = PathFinder.on(maze, moves);
            assertThat(goals.parallelStream()
                            .map(goal -> shared.find(start, goal).waypoints()))
                    .isEqualTo(goals.stream()
                            .map(goal -> alone.find(start, goal).waypoints())
                            .toList());
        }
    }

    private static void edit(ChunkedMaze maze, Random random) {
        Cell cell = anyCell(maze, random);
        switch (random.nextInt(12)) {
            case 0 -> maze.fill(cell, anyCell(maze, random), random.nextInt(3) > 0);
            case 1 -> flip(maze, random, 400);
            case 2 -> maze.fill(cell, new Cell(cell.row(), 0), false);
            case 3, 4, 5 -> {
                // Along a seam, where a cell matters to the tile next door too.
                int col = Math.min(maze.getWidth() - 1, 63 + random.nextInt(2));
                maze.fill(new Cell(cell.row(), col), new Cell(cell.row() / 2, col), random.nextBoolean());
            }
            default -> flip(maze, random, 3);
        }
    }

    private static void flip(ChunkedMaze maze, Random random, int count) {
        for (int flipped = 0; flipped < count; flipped++) {
            Cell cell = anyCell(maze, random);
            maze.setCell(cell.row(), cell.col(), !maze.isOpen(cell.row(), cell.col()));
        }
    }

    private static Cell anyCell(ChunkedMaze maze, Random random) {
        return new Cell(random.nextInt(maze.getHeight()), random.nextInt(maze.getWidth()));
    }
}
