package karst.wumpus.textbook;

import static karst.wumpus.Command.FORWARD;
import static karst.wumpus.Command.LEFT;
import static karst.wumpus.Command.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextbookAdviserTest {
    private static final State BOOK = Drawn.textbook("""
            . . . P
            W G P .
            . . . .
            . . P .
            """);

    @Test
    void breezeAndStenchOfTheBookProveTheDiagonalSafe() {
        Hint hint = new HintProvider().hint(Play.journal(BOOK, FORWARD, LEFT, LEFT, FORWARD, RIGHT, FORWARD));

        assertThat(hint.isSure()).isTrue();
        assertThat(hint.reason())
                .isEqualTo("Turn right, to head for room 2,1. Room 2,1 is safe: it is next to this room, which has no"
                        + " breeze, and to room 3,1, which has no stench.");
    }

    @Test
    void logicAgentBringsTheBooksGoldHome() {
        assertThat(Play.out(BOOK, Dealer.logicAgent()).status()).isEqualTo(Status.WON);
    }

    /** One game's deviation is near 500, so this mean's is 2. */
    @Test
    void logicAgentScoresNearTheBestThatIsPossible() {
        Dealer dealer = Dealer.textbook();

        double mean = IntStream.range(0, 60_000)
                .map(seed -> Play.out(dealer.deal(seed), Dealer.logicAgent()).score())
                .average()
                .orElseThrow();

        assertThat(mean).isBetween(335.0, 358.0);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "1, 6", "2, 2", "5, 3", "5, 5", "30, 2", "12, 9"})
    void logicAgentProfitsAtAnySize(int width, int height) {
        Dealer dealer = Dealer.textbook().size(width, height);
        assertThat(dealer.deal(1).percept().room()).isEqualTo(new Cell(height - 1, 0));

        assertThat(IntStream.range(0, 400)
                        .map(seed ->
                                Play.out(dealer.deal(seed), Dealer.logicAgent()).score())
                        .sum())
                .isPositive();
    }
}
