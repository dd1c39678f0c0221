package karst.wumpus.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Difficulty;
import karst.wumpus.Game;
import karst.wumpus.Percept;
import karst.wumpus.Play;
import karst.wumpus.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealerTest {

    @ParameterizedTest
    @CsvSource({"EASY, 0, 0", "NORMAL, 0, 0", "HARD, 0, 0", "EASY, 3, 2", "NORMAL, 2, 3", "HARD, 3, 3"})
    void logicAgentWinsEveryGameOnFoot(Difficulty difficulty, int pits, int bats) {
        Dealer dealer = Dealer.standard().difficulty(difficulty).pits(pits).bats(bats);
        for (int seed = 0; seed < 2_000; seed++) {
            Agent agent = Dealer.logicAgent();
            Game game = dealer.deal(seed);
            for (int moves = 0; moves < 2_000 && game.status() == Status.PLAYING; moves++) {
                Percept before = game.percept();
                Command command = agent.act(before);
                game = game.play(command);
                boolean carried = command.verb() == Command.Verb.MOVE
                        && !game.percept()
                                .room()
                                .equals(command.way().orElseThrow().from(before.room()));
                if (carried || game.percept().error().isPresent()) {
                    throw new AssertionError(dealer.idOf(seed) + ": " + command + " led to " + game.percept());
                }
            }
            assertThat(game.status()).as(dealer.idOf(seed)).isEqualTo(Status.WON);
        }
    }

    @Test
    void perceptsAreValuesAndAGameTellsNoSecret() {
        Game game = Dealer.classic().deal(1);

        assertThat(game.percept())
                .isEqualTo(Dealer.classic().deal(1).percept())
                .hasSameHashCodeAs(game.percept())
                .isNotEqualTo(game.play(Command.QUIT).percept())
                .hasToString(game.toString());
        assertThat(Dealer.classic().randomCave(30, 4).cave(0).idOf(1))
                .isEqualTo(Dealer.classic().idOf(1));
    }

    @Test
    void logicAgentWinsInALargeCave() {
        Game opening = Dealer.standard().size(80, 60).pits(20).bats(20).deal(1);

        assertThat(Play.out(opening, Dealer.logicAgent()).status()).isEqualTo(Status.WON);
    }

    @Test
    void playingLeavesTheOldGameAsItWas() {
        Game opening = Dealer.classic().deal(5);
        String before = opening.percept().toString();

        Game first = Play.out(opening, Dealer.logicAgent());
        Game second = Play.out(opening, Dealer.logicAgent());

        assertThat(opening.percept()).hasToString(before);
        assertThat(second.percept()).hasToString(first.percept().toString());
    }

    @Test
    void quittingEndsTheGameAtNoCost() {
        Game quit = Dealer.textbook().deal(1).play(Command.QUIT);

        assertThat(quit.status()).isEqualTo(Status.QUIT);
        assertThat(quit.score()).isZero();
    }

    @Test
    void choiceOutOfRangeOrOfOtherRulesIsRefusedByName() {
        assertRefused(() -> Dealer.standard().size(1_001, 5), "the width must be from 1 to 1000, not 1001");
        assertRefused(() -> Dealer.standard().size(5, 0), "the height must be from 1 to 1000, not 0");
        assertRefused(() -> Dealer.standard().pits(-1), "the pits must be from 0 to 1000000, not -1");
        assertRefused(() -> Dealer.classic().cave(6), "the cave must be from 0 to 5, not 6");
        assertRefused(() -> Dealer.classic().size(4, 4), "the classic rules have no choice of size");
        assertRefused(() -> Dealer.textbook().bats(1), "the textbook rules have no choice of bats");
    }

    private static void assertRefused(Runnable choice, String message) {
        assertThatIllegalArgumentException().isThrownBy(choice::run).withMessage(message);
    }

    @Test
    void perceptRefusesTheQuestionsOfOtherRules() {
        assertThatIllegalStateException().isThrownBy(Dealer.classic().deal(1).percept()::room);
        assertThatIllegalStateException().isThrownBy(Dealer.standard().deal(1).percept()::exits);
    }

    @Test
    void rulesAreChosenByName() {
        assertThat(Dealer.of("Classic").deal(1).percept().rules()).isEqualTo("classic");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dealer.of("chess"))
                .withMessageContainingAll("standard, pack, descent", "not chess");
    }
}
