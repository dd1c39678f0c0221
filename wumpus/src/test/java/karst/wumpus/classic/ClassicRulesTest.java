package karst.wumpus.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.Command;
import karst.wumpus.Drawn;
import karst.wumpus.Percept;
import karst.wumpus.Play;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

/** In the dodecahedron room 1 leads to 2, 5 and 8, and rooms 1 to 5 form a ring. */
class ClassicRulesTest {
    private static final State QUIET = game(20, List.of(), List.of());

    private static State game(int lair, List<Integer> pits, List<Integer> bats) {
        return Drawn.classic(0, 1, lair, pits, bats);
    }

    @Test
    void setUpTakesSixDifferentRoomsAndFiveArrows() {
        for (int seed = 0; seed < 300; seed++) {
            Level level = ((State) Dealer.classic().deal(seed)).level();
            List<Integer> rooms = new ArrayList<>(List.of(level.start(), level.lair()));
            level.pits().stream().forEach(rooms::add);
            level.bats().stream().forEach(rooms::add);

            assertThat(rooms).hasSize(6).doesNotHaveDuplicates();
            assertThat(level.pits().stream()).hasSize(2);
            assertThat(level.arrows()).isEqualTo(5);
            assertThat(level.cave()).isSameAs(TunnelCaves.yobs(0));
        }
    }

    @Test
    void warningsComeInOrderAndOnceForEachHazard() {
        assertThat(game(8, List.of(5), List.of(2)).percept().senses())
                .containsExactly(Sense.SMELL, Sense.DRAUGHT, Sense.BATS);
        assertThat(game(20, List.of(5, 8), List.of(2)).percept().senses())
                .containsExactly(Sense.DRAUGHT, Sense.DRAUGHT, Sense.BATS);
    }

    @Test
    void warningsReachOnlyOneTunnel() {
        assertThat(game(3, List.of(4, 6), List.of(7, 9)).percept().senses()).isEmpty();
    }

    @Test
    void warningsAndStepsFollowOutgoingTunnels() {
        State upstream = Drawn.classic(5, 1, 2, List.of(17), List.of(18));

        assertThat(upstream.percept().senses()).isEmpty();
        assertThat(upstream.play(Command.move(2)).error()).isPresent();
        assertThat(Drawn.classic(5, 2, 1, List.of(), List.of()).percept().senses())
                .containsExactly(Sense.SMELL);
    }

    @Test
    void doubledTunnelWarnsOnce() {
        assertThat(Drawn.classic(4, 8, 1, List.of(9), List.of()).percept().senses())
                .containsExactly(Sense.DRAUGHT);
    }

    @Test
    void moveTakesOneTunnelOrStays() {
        Percept moved = Play.all(QUIET, Command.move(5), Command.move(5)).percept();

        assertThat(moved.roomNumber()).isEqualTo(5);
        assertThat(moved.exits()).containsExactly(1, 4, 6);
        assertThat(moved.score()).isEqualTo(-2);
    }

    @Test
    void anyOtherRoomIsRefusedForFree() {
        assertThat(QUIET.play(Command.move(3))).isEqualTo(QUIET.refusing("no tunnel leads from here to room 3"));
        assertThat(QUIET.play(Command.move(21))).isEqualTo(QUIET.refusing("there is no room 21"));
    }

    @Test
    void arrivalChecksTheWumpusThenThePitThenBats() {
        State opening = game(2, List.of(2), List.of(2));

        assertThat(IntStream.range(0, 50)
                        .mapToObj(chance -> Drawn.withChance(opening, chance)
                                .play(Command.move(2))
                                .events()))
                .containsOnly(
                        List.of(new Event.Walked(1, 2), Event.Plain.BUMPED_WUMPUS, Event.Death.WALKED_INTO_WUMPUS),
                        List.of(new Event.Walked(1, 2), Event.Plain.BUMPED_WUMPUS, Event.Death.FELL_INTO_PIT));
    }

    @Test
    void pitAlwaysKills() {
        State opening = game(20, List.of(2), List.of());
        for (int chance = 0; chance < 50; chance++) {
            State fallen = Drawn.withChance(opening, chance).play(Command.move(2));

            assertThat(fallen.status()).isEqualTo(Status.LOST);
            assertThat(fallen.score()).isEqualTo(-1_001);
        }
    }

    @Test
    void arrowFliesOverPitsAndBatsThroughFiveRooms() {
        State won = game(15, List.of(2), List.of(3)).play(Drawn.shot(2, 3, 4, 14, 15));

        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.score()).isEqualTo(999);
    }

    @Test
    void arrowStopsAtTheWumpusBeforeItComesRound() {
        State won = game(3, List.of(), List.of()).play(Drawn.shot(2, 3, 4, 5, 1));

        assertThat(won.events()).containsExactly(new Event.ArrowFlew(List.of(1, 2, 3)), Event.Plain.WUMPUS_SLAIN);
    }

    @Test
    void noRoomsSixRoomsAndDoublingBackAreRefusedForFree() {
        for (Command shot :
                List.of(Drawn.shot(), Drawn.shot(2, 3, 4, 14, 15, 16), Drawn.shot(2, 3, 2), Drawn.shot(5, 4, 3, 4))) {
            State after = QUIET.play(shot);

            assertThat(after).isEqualTo(QUIET.refusing(after.error().orElseThrow()));
        }
    }

    @Test
    void nextDoorThenMyRoomIsLegalAndFatal() {
        State lost = game(5, List.of(), List.of()).play(Drawn.shot(2, 1, 5));

        assertThat(lost.events()).containsExactly(new Event.ArrowFlew(List.of(1, 2, 1)), Event.Death.SHOT_SELF);
        assertThat(lost.status()).isEqualTo(Status.LOST);
    }

    @Test
    void missCostsOneArrowHoweverFarItFlies() {
        assertThat(Play.all(QUIET, Drawn.shot(2, 3, 4)).percept().arrows()).isEqualTo(4);
    }

    @Test
    void missingWithTheLastArrowLosesAndHittingWins() {
        Level level = new Level(TunnelCaves.yobs(0), 1, 3, RoomSet.EMPTY, RoomSet.EMPTY, Cave.NOWHERE, 1);
        State opening = State.opening(new ClassicRules(), List.of(level), 0);

        assertThat(opening.play(Drawn.shot(5)).events()).endsWith(Event.Plain.MISSED, Event.Death.OUT_OF_ARROWS);
        assertThat(opening.play(Drawn.shot(2, 3)).status()).isEqualTo(Status.WON);
    }

    @Test
    void wumpusSleepsWhileTheHunterWalks() {
        State state = QUIET;
        for (int steps = 0; steps < 50; steps++) {
            state = Play.all(state, Command.move((steps + 1) % 5 + 1));
            assertThat(state.wumpus().room()).isEqualTo(20);
        }
    }

    @Test
    void oldSmellsAreForgottenWhenTheWumpusWakesButDraughtsAreNot() {
        State walked = Play.all(game(2, List.of(8), List.of()), Command.move(5));
        assertThat(walked.knownSensesIn(1)).containsExactly(Sense.SMELL, Sense.DRAUGHT);

        for (int chance = 0; chance < 30; chance++) {
            State woken =
                    Play.all(Drawn.withChance(game(2, List.of(8), List.of()), chance), Command.move(5), Drawn.shot(6));
            assertThat(woken.knownSensesIn(1)).containsExactly(Sense.DRAUGHT);
        }
    }
}
