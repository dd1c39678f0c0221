package karst.wumpus;

import static karst.wumpus.Direction.EAST;
import static karst.wumpus.Direction.NORTH;
import static karst.wumpus.Direction.SOUTH;
import static karst.wumpus.Direction.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;

class GameTest {
    /** The hunter starts next to the lair as the crow flies, but five doors from it. */
    private static final List<String> DRAWING = """
            #######
            #H    #
            ##### #
            #W    #
            #######
            """.lines().toList();

    private static final Cell START = new Cell(0, 0);
    private static final Cell LAIR = new Cell(1, 0);

    private final Cave cave =
            new Cave(ChunkedMaze.of(7, 5, (row, col) -> DRAWING.get(row).charAt(col) != '#'));
    private final Game start = Game.begin(cave, new Lair(cave, cave.vertexOf(LAIR)), cave.vertexOf(START));

    @Test
    void smellGoesTwoDoorsAndNotThroughWalls() {
        assertThat(cave.vertices().stream().map(Cave::roomOf).filter(start::smells))
                .containsExactly(LAIR, new Cell(1, 1), new Cell(1, 2));
    }

    @Test
    void walkingRevealsRoomsAndLeavesTheOldGameAsItWas() {
        Turn turn = start.play(new Command.Move(EAST));

        assertThat(turn.events()).containsExactly(new Event.Walked(START, EAST));
        assertThat(turn.game().hunter().vertex().getNeighbor(0, 0))
                .isSameAs(start.hunter().vertex());
        assertThat(turn.game().hasVisited(START)).isTrue();
        assertThat(turn.game().hasVisited(new Cell(0, 1))).isTrue();
        assertThat(turn.game().score()).isEqualTo(-1);
        assertThat(turn.game().wumpus().state()).isEqualTo(Wumpus.State.HIDDEN);
        assertThat(start.hasVisited(new Cell(0, 1))).isFalse();
        assertThat(start.hunter().room()).isEqualTo(START);
    }

    @Test
    void wallRefusesBothFeetAndArrowAtNoCost() {
        assertThat(start.play(new Command.Move(NORTH)))
                .isEqualTo(new Turn(start, List.of(new Event.Refused("there is no door to the north"))));
        assertThat(start.play(new Command.Shoot(SOUTH)))
                .isEqualTo(new Turn(start, List.of(new Event.Refused("there is no door to the south"))));
    }

    @Test
    void hitWins() {
        Turn turn = walk(EAST, EAST, SOUTH, WEST).play(new Command.Shoot(WEST));

        assertThat(turn.events()).containsExactly(new Event.ArrowFlew(new Cell(1, 1), WEST), new Event.WumpusSlain());
        assertThat(turn.game().status()).isEqualTo(Status.WON);
        assertThat(turn.game().score()).isEqualTo(995);
        assertThat(turn.game().hunter().arrows()).isZero();
        assertThat(turn.game().wumpus().state()).isEqualTo(Wumpus.State.DEAD);
        assertThat(turn.game().wumpus().room()).isEqualTo(LAIR);
    }

    @Test
    void arrowFliesThroughOneDoorOnlyAndAMissBringsTheWumpus() {
        Cell room = new Cell(1, 2);
        Turn turn = walk(EAST, EAST, SOUTH).play(new Command.Shoot(WEST));

        assertThat(turn.events())
                .containsExactly(
                        new Event.ArrowFlew(room, WEST),
                        new Event.WumpusCame(List.of(LAIR, new Cell(1, 1), room)),
                        new Event.HunterEaten());
        assertThat(turn.game().status()).isEqualTo(Status.LOST);
        assertThat(turn.game().score()).isEqualTo(-1_004);
        assertThat(turn.game().wumpus().room()).isEqualTo(room);
        assertThat(turn.game().lair()).isEqualTo(LAIR);
    }

    @Test
    void enteringTheLairLoses() {
        Turn turn = walk(EAST, EAST, SOUTH, WEST).play(new Command.Move(WEST));

        assertThat(turn.events()).containsExactly(new Event.Walked(new Cell(1, 1), WEST), new Event.HunterEaten());
        assertThat(turn.game().score()).isEqualTo(-1_005);
        assertThat(turn.game().hunter().arrows()).isOne();
        assertThat(turn.game().wumpus().state()).isEqualTo(Wumpus.State.TRIUMPHANT);
    }

    @Test
    void quittingIsFreeKeepsTheSecretAndEndsTheGame() {
        Game quit = walk(EAST).play(new Command.Quit()).game();

        assertThat(quit.status()).isEqualTo(Status.QUIT);
        assertThat(quit.score()).isEqualTo(-1);
        assertThat(quit.wumpus().state()).isEqualTo(Wumpus.State.HIDDEN);
        assertThat(quit.play(new Command.Move(EAST)))
                .isEqualTo(new Turn(quit, List.of(new Event.Refused("the game is over"))));
    }

    @Test
    void placeOutsideTheCaveHasNothing() {
        for (Cell outside : List.of(new Cell(-1, 0), new Cell(0, 3), new Cell(2, 0), new Cell(1, -1))) {
            assertThat(cave.doors(outside)).isEmpty();
            assertThat(start.smells(outside)).isFalse();
            assertThat(start.hasVisited(outside)).isFalse();
        }
    }

    private Game walk(Direction... ways) {
        Game game = start;
        for (Direction way : ways) {
            game = game.play(new Command.Move(way)).game();
        }
        return game;
    }
}
