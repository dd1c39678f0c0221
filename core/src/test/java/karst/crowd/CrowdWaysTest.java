package karst.crowd;

import static karst.crowd.PlainRules.drawn;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.crowd.Unit.Status;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How units come by their ways: when searches are long, goals move, and links are odd. */
class CrowdWaysTest {
    private static final int GIANT = 60_000_000;
    private static final int SIDE = 500;

    @ParameterizedTest
    @ValueSource(ints = {1, 20})
    void unitsCatchUpWithAGoalThatMovesInEveryTick(int count) {
        Crowd crowd = Crowd.on(roughCountry(), 1);
        new Area(0, 0, 0, count - 1).cells().forEach(crowd::add);

        for (int tick = 0; tick < 1_100; tick++) {
            Cell prey = new Cell(SIDE - 1, SIDE - 1 - Math.abs(tick % 20 - 10));
            crowd.units().forEach(unit -> unit.goTo(prey));
            crowd.tick();
        }

        assertThat(crowd.units()).allMatch(unit -> unit.row() > SIDE - 20 && unit.col() > SIDE - 30);
    }

    @Test
    void aSquadSetsOutAfterOneLongSearch() {
        Crowd crowd = Crowd.on(roughCountry(), 1);
        Cell goal = new Cell(SIDE - 10, SIDE - 10);
        new Area(0, 0, 4, 4).cells().forEach(cell -> crowd.add(cell).goTo(goal));

        tick(crowd, 100);
        assertThat(crowd.units()).allMatch(unit -> unit.row() + unit.col() > 20);
        settle(crowd, 1_200);
        assertThat(crowd.units()).allMatch(unit -> Moves.FOUR.distance(unit.cell(), goal) < 12);
    }

    @Test
    void aGuardDoesNotMakeWayByALinkOfNoReturn() {
        Links links = new Links();
        Cell post = new Cell(1, 2);
        links.add(post, new Cell(1, 8), 1);
        ChunkedMaze maze = ChunkedMaze.of(9, 3, (row, col) -> col != 6);
        for (long seed = 0; seed < 20; seed++) {
            Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR, PathOptions.DEFAULT.withLinks(links)), seed);
            Unit guard = crowd.add(post);
            crowd.add(new Cell(1, 0)).goTo(new Cell(1, 5));

            settle(crowd, 30);

            assertThat(guard.cell()).isEqualTo(post);
        }
    }

    @Test
    void aUnitDoesNotBackOutOfACorridorByALinkOfNoReturn() {
        ChunkedMaze maze = drawn("#.#######.", "........#.", "#.#######.");
        Links links = new Links();
        links.add(new Cell(1, 3), new Cell(1, 9), 1);
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR, PathOptions.DEFAULT.withLinks(links)), 1);
        crowd.add(new Cell(1, 3)).goTo(new Cell(1, 7));
        crowd.add(new Cell(1, 4)).goTo(new Cell(1, 0));

        tick(crowd, 30);

        assertThat(crowd.units()).noneMatch(unit -> unit.col() == 9);
    }

    @Test
    void aFreeLinkToANeighborIsTaken() {
        Links links = new Links();
        links.add(new Cell(0, 1), new Cell(0, 2), 0);
        Crowd crowd =
                Crowd.on(PathFinder.on(new ChunkedMaze(4, 1), Moves.FOUR, PathOptions.DEFAULT.withLinks(links)), 1);
        crowd.add(new Cell(0, 0)).goTo(new Cell(0, 3));

        tick(crowd, 3);

        assertThat(crowd.units()).hasToString("[ARRIVED at (0, 3)]");
    }

    @Test
    void aCrowdIsNotAtRestWhileAUnitHasYetToNoticeAnOpenDoor() {
        ChunkedMaze maze = new ChunkedMaze(GIANT, GIANT, false);
        maze.fill(new Cell(0, 0), new Cell(0, 8), true);
        maze.setCell(0, 4, false);
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR), 1);
        crowd.add(new Cell(0, 0)).goTo(new Cell(0, 8));
        settle(crowd, 5);

        maze.setCell(0, 4, true);
        settle(crowd, 20);

        assertThat(crowd.units()).hasToString("[ARRIVED at (0, 8)]");
    }

    @Test
    void aCrowdComesToRestThoughAnIdleUnitCannotGetBackToItsPlace() {
        Crowd crowd = Crowd.on(PathFinder.on(drawn("..."), Moves.FOUR), 1);
        crowd.add(new Cell(0, 1));
        crowd.add(new Cell(0, 0)).goTo(new Cell(0, 2));

        settle(crowd, 60);

        assertThat(crowd.units()).hasToString("[IDLE at (0, 2), BLOCKED at (0, 1)]");
    }

    @Test
    void aUnitThatOthersKeepInAWallIsBlocked() {
        ChunkedMaze maze = drawn("..");
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR), 1);
        crowd.add(new Cell(0, 0)).goTo(new Cell(0, 1));
        crowd.add(new Cell(0, 1));

        maze.setCell(0, 0, false);
        settle(crowd, 60);

        assertThat(crowd.units()).hasToString("[BLOCKED at (0, 0), IDLE at (0, 1)]");
    }

    @Test
    void aCrowdIsNotAtRestWhileUnitsAreSettledRoundAStranger() {
        ChunkedMaze maze = new ChunkedMaze(5, 5);
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR), 1);
        Cell goal = new Cell(2, 2);
        List.of(goal, new Cell(2, 1), new Cell(2, 3))
                .forEach(cell -> crowd.add(cell).goTo(goal));
        settle(crowd, 10);

        crowd.remove(crowd.unitAt(goal).orElseThrow());
        Unit stranger = crowd.add(goal);
        stranger.goTo(new Cell(0, 0));
        maze.setCell(0, 0, false);
        settle(crowd, 40);

        assertThat(crowd.units())
                .anyMatch(unit -> unit.status() == Status.ARRIVED && unit.cell().equals(goal));
    }

    /** A search across it takes many ticks. */
    private static PathFinder roughCountry() {
        CostMap costs = CostMap.of(SIDE, SIDE, (row, col) -> 1 + (row / 9 + col / 7) % 3);
        return PathFinder.on(new ChunkedMaze(SIDE, SIDE), Moves.FOUR, PathOptions.DEFAULT.withCosts(costs));
    }

    private static void settle(Crowd crowd, int mostTicks) {
        for (int tick = 0; tick < mostTicks && !crowd.isAtRest(); tick++) {
            crowd.tick();
        }
        assertThat(crowd.isAtRest()).isTrue();
    }

    private static void tick(Crowd crowd, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            crowd.tick();
        }
    }
}
