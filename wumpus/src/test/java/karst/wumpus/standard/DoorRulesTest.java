package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import karst.graph.Vertex;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Percept;
import karst.wumpus.Play;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.Tally;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.State;
import org.junit.jupiter.api.Test;

class DoorRulesTest {
    private static final State CORRIDOR = Drawn.standard("H-o-o-o-W");

    @Test
    void smellReachesTwoDoorsAndDoesNotTellHowMany() {
        assertThat(Stream.of("", "E", "EE", "EEE")
                        .map(way ->
                                Play.all(CORRIDOR, Drawn.steps(way)).percept().senses()))
                .containsExactly(List.of(), List.of(), List.of(Sense.SMELL), List.of(Sense.SMELL));
    }

    @Test
    void smellDoesNotPassThroughAWall() {
        Percept percept = Drawn.standard("""
                H W
                | |
                o-o
                """).percept();

        assertThat(percept.senses()).isEmpty();
        assertThat(percept.doors()).containsExactly(Direction.SOUTH);
    }

    @Test
    void hunterAndWumpusStandOnVerticesOfTheCavesGraph() {
        State state = Drawn.standard("""
                H W
                | |
                o-o
                """).play(Command.move(Direction.SOUTH));

        assertThat(state.hunter().vertex())
                .extracting(Vertex::getX, Vertex::getY)
                .containsExactly(0, 1);
        assertThat(state.wumpus().vertex())
                .extracting(Vertex::getX, Vertex::getY)
                .containsExactly(1, 0);
        assertThat(state.cave().pathsFrom(state.lair()).costTo(state.hunter().vertex()))
                .isEqualTo(2);
    }

    @Test
    void draughtAndRustleReachOneDoor() {
        assertThat(Drawn.standard("P-H-B-W").percept().senses())
                .containsExactly(Sense.SMELL, Sense.DRAUGHT, Sense.BATS);
        assertThat(Drawn.standard("P-o-H-o-B-W").percept().senses()).isEmpty();
    }

    @Test
    void hitWinsAThousandLessTheActions() {
        State won = Play.all(CORRIDOR, Drawn.steps("EEE")).play(Command.shoot(Direction.EAST));

        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.score()).isEqualTo(996);
        assertThat(won.percept().arrows()).isZero();
        assertThat(won.wumpus().isAlive()).isFalse();
    }

    @Test
    void arrowFliesThroughOneDoorAndAMissBringsTheWumpus() {
        State lost = Play.all(CORRIDOR, Drawn.steps("EE")).play(Command.shoot(Direction.EAST));

        assertThat(lost.events())
                .containsExactly(
                        new Event.ArrowFlew(List.of(2, 3)),
                        new Event.WumpusCame(List.of(4, 3, 2)),
                        Event.Death.WOKE_WUMPUS);
        assertThat(lost.status()).isEqualTo(Status.LOST);
        assertThat(lost.score()).isEqualTo(-1_003);
        assertThat(lost.lair()).isEqualTo(4);
    }

    @Test
    void enteringTheLairOrAPitLoses() {
        State eaten = Play.all(CORRIDOR, Drawn.steps("EEEE"));
        State fallen = Play.all(Drawn.standard("P-H-o-o-W"), Drawn.steps("W"));

        assertThat(eaten.events()).endsWith(Event.Death.WALKED_INTO_WUMPUS);
        assertThat(fallen.events()).endsWith(Event.Death.FELL_INTO_PIT);
        assertThat(List.of(eaten, fallen)).map(State::status).containsOnly(Status.LOST);
    }

    @Test
    void walkingOrAimingAtAWallIsRefusedForFree() {
        for (Command command : List.of(Command.move(Direction.NORTH), Command.shoot(Direction.NORTH))) {
            assertThat(CORRIDOR.play(command)).isEqualTo(CORRIDOR.refusing("there is no door to the north"));
        }
    }

    @Test
    void batsDropTheHunterInAnyEmptyRoom() {
        State opening = Drawn.standard("B-H-o-P-o-B-W-o");

        new Tally<>(
                        4_000,
                        chance -> Play.all(Drawn.withChance(opening, chance), Drawn.steps("W"))
                                .hunter()
                                .room())
                .isEvenOver(List.of(1, 2, 4, 7));
    }

    @Test
    void onlyRoomsThatWereEnteredAreKnown() {
        State state = Play.all(CORRIDOR, Drawn.steps("EEW"));

        assertThat(state.memory().visited().stream()).containsExactly(0, 1, 2);
        assertThat(state.knownSensesIn(2)).containsExactly(Sense.SMELL);
        assertThat(state.knownSensesIn(3)).isEmpty();
        assertThat(state.play(Command.QUIT).knownSensesIn(3)).isEmpty();
    }
}
