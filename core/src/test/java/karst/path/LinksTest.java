package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.ChunkedMaze;
import karst.path.Route.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LinksTest {
    private static final int GIANT = 60_000_000;
    private static final Cell HOME = new Cell(0, 0);

    private final Links links = new Links();
    private final PathOptions linked = PathOptions.DEFAULT.withLinks(links);

    @ParameterizedTest
    @EnumSource(names = {"EIGHT", "HEX_ODD_ROWS"})
    void aTeleportCrossesAGiantWorldIntoAShutRoomOneWay(Moves moves) {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        Cell vault = new Cell(50_000_000, 40_000_000);
        world.fill(new Cell(vault.row() - 1, vault.col() - 1), new Cell(vault.row() + 1, vault.col() + 1), false);
        world.setCell(vault.row(), vault.col(), true);
        links.add(new Cell(0, 300), vault, 0.5);
        PathFinder finder = PathFinder.on(world, moves, linked);

        assertThat(finder.find(HOME, vault)).hasToString("FOUND, cost 300.5, via [(0, 0), (0, 300), " + vault + "]");
        assertThat(finder.find(vault, HOME).status()).isEqualTo(Status.UNREACHABLE);
        assertThat(links.remove(new Cell(0, 300), vault)).isTrue();
        assertThat(finder.find(HOME, vault).status()).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void aPreparedFinderAndAFinishedSearchTakeANewLink() {
        Cell far = new Cell(0, 99);
        PathFinder finder = PathFinder.on(new ChunkedMaze(100, 3), Moves.EIGHT, linked);
        assertThat(finder.prepare()).isTrue();
        Search search = finder.begin(HOME, far);
        FlowField before = finder.flowTo(List.of(far));
        assertThat(search.advance(1_000).orElseThrow().cost()).isEqualTo(99);

        links.add(new Cell(0, 1), far, 2);

        assertThat(finder.find(HOME, far).cost()).isEqualTo(3);
        assertThat(search.advance(1_000).orElseThrow().cost()).isEqualTo(3);
        assertThat(finder.flowTo(List.of(far)).colStep(0, 1)).isEqualTo(98);
        assertThat(before.routeFrom(HOME).cost()).isEqualTo(99);
    }

    @Test
    void aChainOfMoreLinksThanTheHeuristicKeepsIsFollowedToItsEnd() {
        for (int hop = 0; hop < 200; hop++) {
            links.add(new Cell(hop % 2 * 9, hop * 20), new Cell((hop + 1) % 2 * 9, hop * 20 + 20), 1);
        }

        assertThat(PathFinder.on(new ChunkedMaze(4_001, 10), Moves.EIGHT, linked)
                        .find(HOME, new Cell(0, 4_000))
                        .cost())
                .isEqualTo(200);
    }

    @Test
    void manyLaddersNearTheGoalDoNotBlindALongSearch() {
        for (int ladder = 0; ladder < 100; ladder++) {
            links.add(new Cell(30_000 + ladder, 9_900), new Cell(30_000 + ladder, 9_950), 1);
        }
        Search search = PathFinder.on(new ChunkedMaze(GIANT, GIANT), Moves.HEX_ODD_ROWS, linked)
                .begin(new Cell(30_000, 0), new Cell(30_000, 10_000));

        assertThat(search.advance(2_000_000).orElseThrow().cost()).isEqualTo(9_951);
    }

    @Test
    void refusesWhatIsNoLink() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(3, 2), Moves.FOUR, linked);

        assertThatThrownBy(() -> links.add(HOME, HOME, 1)).hasMessage("the link from (0, 0) to (0, 0) leads nowhere");
        assertThatThrownBy(() -> links.add(HOME, new Cell(1, 1), Double.NaN)).hasMessageEndingWith("from 0 to 1000000");
        assertThatThrownBy(() -> links.add(HOME, new Cell(-1, 1), 1)).isInstanceOf(CellIndexOutOfBoundsException.class);
        assertThat(links.size()).isZero();
        links.add(HOME, new Cell(2, 1), 1);
        assertThatThrownBy(() -> finder.find(HOME, new Cell(1, 1)))
                .hasMessage("the link from (0, 0) to (2, 1) leaves the maze, which has 2 rows and 3 columns");
        links.remove(HOME, new Cell(2, 1));
        assertThat(finder.find(HOME, new Cell(1, 1)).cost()).isEqualTo(2);
    }
}
