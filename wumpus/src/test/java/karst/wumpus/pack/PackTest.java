package karst.wumpus.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import karst.maze.Cell;
import karst.wumpus.Command;
import karst.wumpus.Difficulty;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import karst.wumpus.Percept;
import karst.wumpus.Status;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PackTest {
    @ParameterizedTest
    @EnumSource
    void aBruteForceWinsEachCaveByTheRoundsOfItsGrade(Difficulty difficulty) {
        for (int seed = 0; seed < 8; seed++) {
            List<Integer> rounds =
                    BruteForce.rounds(Dealer.pack().difficulty(difficulty).deal(seed));
            int twos = Collections.frequency(rounds, 2);
            int threes = Collections.frequency(rounds, 3);

            assertThat(
                            switch (difficulty) {
                                case EASY -> rounds.size() >= 4 && twos + threes == 0;
                                case NORMAL -> twos >= 2 && threes == 0;
                                case HARD -> twos + threes >= 4 && threes >= 1;
                            })
                    .as("seed %d has the rounds %s", seed, rounds)
                    .isTrue();
        }
    }

    /** The player knows where the pack is, and so makes right moves that are not proved. */
    @Test
    void numbersAreTrueAndAMoveIsAGuessJustIfABruteForceCannotProveIt() {
        Random random = new Random(1);
        int guesses = 0;
        for (int seed = 0; seed < 6; seed++) {
            Journal journal = new Journal((State) Dealer.pack().deal(seed));
            HintProvider hints = new HintProvider();
            while (!journal.state().isOver()) {
                State state = journal.state();
                Percept percept = state.percept();
                percept.open().forEach((room, number) -> {
                    assertThat(BruteForce.near(room, percept))
                            .filteredOn(near -> holdsWumpus(near, state))
                            .hasSize(number);
                    assertThat(number > 0 || percept.open().keySet().containsAll(BruteForce.near(room, percept)))
                            .isTrue();
                });
                List<Cell> inReach = BruteForce.inReach(percept);
                Cell room = inReach.get(random.nextInt(inReach.size()));
                Command move = holdsWumpus(room, state) ? Command.shoot(room) : Command.enter(room);
                boolean isProved = BruteForce.provedBy(BruteForce.cluesOf(percept, Map.of()))
                        .containsKey(room);

                assertThat(hints.odds(journal, move).isEmpty()).isEqualTo(isProved);
                guesses += isProved ? 0 : 1;
                journal = journal.play(move);
            }
            assertThat(journal.state().status()).isEqualTo(Status.WON);
            assertThat(journal.score()).isEqualTo(1_000 - journal.played().size());
        }
        assertThat(guesses).isGreaterThan(10);
    }

    @ParameterizedTest
    @EnumSource
    void hintsWinAndTheirFirstStagesNameOnlyOpenRooms(Difficulty difficulty) {
        for (int seed = 0; seed < 40; seed++) {
            Journal journal =
                    new Journal((State) Dealer.pack().difficulty(difficulty).deal(seed));
            HintProvider hints = new HintProvider();
            while (!journal.state().isOver()) {
                Hint answer = hints.hint(journal);
                Hint why = hints.hint(journal, Hint.Stage.WHY);

                assertThat(answer.isSure()).isTrue();
                if (!why.isAnswer()) {
                    assertThat(why.proof()).allMatch(journal.state()::hasVisited);
                    assertThat(why.reason())
                            .doesNotContain(journal.state().cave().nameOf(answer.target()));
                }
                journal = journal.play(answer.command());
            }
            assertThat(journal.state().status()).isEqualTo(Status.WON);
        }
    }

    @Test
    void aMissOrAWrongStepLosesAndAnImpossibleMoveCostsNothing() {
        State game = (State) Dealer.pack().deal(1);
        List<Cell> inReach = BruteForce.inReach(game.percept());
        Cell lair = inReach.stream()
                .filter(room -> holdsWumpus(room, game))
                .findFirst()
                .orElseThrow();
        Cell empty = inReach.stream()
                .filter(room -> !holdsWumpus(room, game))
                .findFirst()
                .orElseThrow();

        assertThat(List.<Game>of(game.play(Command.enter(lair)), game.play(Command.shoot(empty))))
                .allMatch(lost -> lost.status() == Status.LOST
                        && lost.score() == -1_001
                        && lost.percept().wumpuses() == 9);
        assertThat(game.play(Command.shoot(lair)).percept())
                .matches(hit ->
                        hit.arrows() == 1 && hit.wumpuses() == 8 && hit.open().containsKey(lair));
        assertThat(List.of(
                        Command.enter(game.percept().room()),
                        Command.enter(new Cell(-1, 99)),
                        Command.move(Direction.NORTH),
                        Command.SHOOT))
                .map(game::play)
                .allMatch(refused -> refused.error().isPresent() && refused.score() == 0);
    }

    @Test
    void otherRulesShowNoCaveAndHaveNoSuchMoves() {
        for (Dealer dealer : List.of(Dealer.standard(), Dealer.classic(), Dealer.textbook())) {
            Game game = dealer.deal(1);

            assertThat(game.percept().open()).isEmpty();
            assertThatIllegalStateException().isThrownBy(() -> game.percept().doorsOf(new Cell(0, 0)));
            assertThat(game.play(Command.shoot(new Cell(0, 1))).percept().error())
                    .isPresent();
        }
        assertThat(Dealer.classic()
                        .deal(1)
                        .play(Command.SHOOT)
                        .percept()
                        .error()
                        .orElseThrow())
                .startsWith("say where to shoot");
    }

    private static boolean holdsWumpus(Cell room, State state) {
        int place = state.level().grid().lattice().roomAt(room);
        return state.level().pack().contains(place) && !state.hasVisited(place);
    }
}
