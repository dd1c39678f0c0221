package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    @ParameterizedTest
    @ValueSource(ints = {33, 63, 64})
    void theLargestMoversPassOnlyAGapAsWideAsThey(int size) {
        ChunkedMaze maze = new ChunkedMaze(200, 140);
        maze.fill(new Cell(70, 0), new Cell(70, 199), false);
        maze.fill(new Cell(70, 101), new Cell(70, 99 + size), true);
        PathFinder finder = PathFinder.on(maze, Moves.EIGHT, PathOptions.DEFAULT.withMoverSize(size));
        assertThat(finder.find(new Cell(0, 0), new Cell(71, 0)).status()).isEqualTo(Route.Status.UNREACHABLE);

        maze.setCell(70, 100, true);

        assertThat(finder.find(new Cell(0, 0), new Cell(71, 0)).cells()).contains(new Cell(70, 100));
    }

    @Test
    void aLargeMoverGoesRoundLavaUnderItsSecondRow() {
        CostMap lava = new CostMap(12, 6);
        lava.fill(new Cell(1, 4), new Cell(1, 7), 100);
        PathOptions cart = PathOptions.DEFAULT.withMoverSize(2).withCosts(lava);

        assertThat(PathFinder.on(new ChunkedMaze(12, 6), Moves.FOUR, cart)
                        .find(new Cell(0, 0), new Cell(0, 10))
                        .cost())
                .isEqualTo(14);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 64})
    void aMonsterLeavesTheCellsThatItOccupies(int size) {
        CostMap occupied = new CostMap(100, 100);
        occupied.fill(new Cell(30, 30), new Cell(29 + size, 29 + size), Double.POSITIVE_INFINITY);
        PathOptions sized = PathOptions.DEFAULT.withMoverSize(size);

        for (PathOptions options : List.of(sized.withCosts(occupied), sized.withCosts(1, occupied::get))) {
            PathFinder finder = PathFinder.on(new ChunkedMaze(100, 100), Moves.EIGHT, options);
            assertThat(finder.find(new Cell(30, 30), new Cell(30, 0)).cost()).isEqualTo(30);
            assertThat(finder.find(new Cell(30, 0), new Cell(30, 30)).status() == Route.Status.UNREACHABLE)
                    .isTrue();
        }
    }

    @Test
    void optionsAreValues() {
        CostMap costs = new CostMap(1, 1);
        PathOptions options =
                PathOptions.DEFAULT.withNearest(true).withCosts(costs).withMoverSize(2);

        assertThat(options)
                .isEqualTo(PathOptions.DEFAULT.withMoverSize(2).withCosts(costs).withNearest(true))
                .isNotEqualTo(options.withSmoothing(true))
                .isNotEqualTo(options.withCosts(new CostMap(1, 1)))
                .hasToString("mover size 2, costs, nearest");
    }

    @Test
    void refusesWhatIsNoOption() {
        ChunkedMaze maze = new ChunkedMaze(3, 2);
        PathOptions plain = PathOptions.DEFAULT;
        Cell corner = new Cell(0, 0);

        assertThatThrownBy(() -> plain.withMoverSize(65)).hasMessage("mover size 65 is outside 1 to 64");
        assertThatThrownBy(() -> plain.withCosts(Double.NaN, (row, col) -> 1)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> PathFinder.on(maze, Moves.FOUR, plain.withCosts(new CostMap(2, 3))))
                .hasMessage("the costs are for 2 x 3 cells, but the maze is 3 x 2");
        PathFinder liar = PathFinder.on(maze, Moves.FOUR, plain.withCosts(1, (row, col) -> col == 1 ? 0.5 : 1));
        assertThatThrownBy(() -> liar.find(corner, new Cell(1, 2))).hasMessageStartingWith("cell (0, 1) costs 0.5");
        assertThatThrownBy(() -> liar.begin(corner, corner, Search.Algorithm.JUMP_POINT))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
