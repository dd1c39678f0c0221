package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.ChunkedMaze;
import karst.path.Search.Algorithm;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SearchTest {
    private static final Cell CORNER = new Cell(0, 0);

    @Property(tries = 300, seed = "8", shrinking = ShrinkingMode.OFF)
    void everyAlgorithmAgreesWithDijkstraInSlicesOfAnySize(
            @ForAll long seed, @ForAll @IntRange(max = 40) int percentWalls, @ForAll Moves moves) {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(90);
        int height = 1 + random.nextInt(90);
        ChunkedMaze maze = ChunkedMaze.of(width, height, (row, col) -> random.nextInt(100) >= percentWalls);
        Cell start = new Cell(random.nextInt(height), random.nextInt(width));
        Cell goal = new Cell(random.nextInt(height), random.nextInt(width));

        for (Algorithm algorithm :
                moves.isSquare() ? List.of(Algorithm.values()) : List.of(Algorithm.DIJKSTRA, Algorithm.A_STAR)) {
            Search search = PathFinder.on(maze, moves).begin(start, goal, algorithm);
            List<Cell> seen = new ArrayList<>();
            Optional<Route> answer = Optional.empty();
            while (answer.isEmpty()) {
                int slice = random.nextInt(20);
                int before = seen.size();
                answer = search.advance(slice, seen::add);
                assertThat(seen.size() - before).isLessThanOrEqualTo(slice);
            }
            new PlainDijkstra(maze, moves).verify(answer.get(), start, goal);
            assertThat(search.expandedCount()).isEqualTo(seen.size()).isEqualTo(new HashSet<>(seen).size());
        }
    }

    @Property(tries = 20, seed = "9", shrinking = ShrinkingMode.OFF)
    void aSearchLongEnoughToScoutAnswersAsFindDoes(@ForAll long seed, @ForAll Moves moves) {
        Random random = new Random(seed);
        ChunkedMaze maze = ChunkedMaze.of(300, 300, (row, col) -> random.nextInt(100) >= 30);
        Cell start = new Cell(10, 10);
        Cell goal = new Cell(290, 290);
        maze.fill(CORNER, start, true);
        maze.setCell(goal.row(), goal.col(), true);
        PathFinder finder = PathFinder.on(maze, moves);

        assertThat(finish(finder.begin(start, goal)))
                .hasToString(finder.find(start, goal).toString());
    }

    @Test
    void onOpenGroundEachAlgorithmExpandsFewerCellsThanTheLast() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(20, 20), Moves.EIGHT);
        List<Long> counts = new ArrayList<>();
        for (Algorithm algorithm : Algorithm.values()) {
            Search search = finder.begin(CORNER, new Cell(19, 19), algorithm);
            finish(search);
            counts.add(search.expandedCount());
        }
        assertThat(counts).containsExactly(400L, 20L, 2L);
    }

    @Test
    void anAnswerFollowsEditsOnItsWay() {
        ChunkedMaze corridor = new ChunkedMaze(10, 1);
        Search search = PathFinder.on(corridor, Moves.FOUR).begin(CORNER, new Cell(0, 9), Algorithm.A_STAR);
        assertThat(search.advance(5)).isEmpty();

        corridor.setCell(0, 2, false);
        assertThat(finish(search).status()).isEqualTo(Route.Status.UNREACHABLE);
        corridor.setCell(0, 2, true);
        assertThat(finish(search).cost()).isEqualTo(9);
    }

    @Test
    void aGoalLockedInAGiantWorldIsSoonUnreachable() {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        world.fill(new Cell(499, 499), new Cell(501, 501), false);
        world.setCell(500, 500, true);

        Search search = PathFinder.on(world, Moves.EIGHT).begin(CORNER, new Cell(500, 500));

        assertThat(search.advance(2_000).map(Route::status)).contains(Route.Status.UNREACHABLE);
    }

    @Test
    void refusesACellOutsideTheMazeAndANegativeSlice() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(3, 3), Moves.FOUR);

        assertThatThrownBy(() -> finder.begin(CORNER, new Cell(3, 0)))
                .isInstanceOf(CellIndexOutOfBoundsException.class);
        assertThatThrownBy(() -> finder.begin(CORNER, CORNER).advance(-1)).isInstanceOf(IllegalArgumentException.class);
    }

    private static Route finish(Search search) {
        return search.advance(Integer.MAX_VALUE).orElseThrow();
    }
}
