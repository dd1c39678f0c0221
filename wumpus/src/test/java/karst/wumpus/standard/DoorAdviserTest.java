package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Difficulty;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DoorAdviserTest {
    private static final State CORRIDOR = Drawn.standard("H-o-o-o-W");

    @Property(tries = 400, seed = "2")
    void safeWanderingNeverSpoilsAGame(
            @ForAll long seed, @ForAll Difficulty difficulty, @ForAll @IntRange(max = 3) int hazards) {
        State state = (State) Dealer.standard()
                .difficulty(difficulty)
                .pits(hazards)
                .bats(hazards)
                .deal(seed);
        Dice dice = new Dice(seed);
        Journal journal = new Journal(state);
        for (int steps = dice.nextInt(150); steps > 0; steps--) {
            Direction door = dice.pick(journal.state().percept().doors());
            int behind = state.level()
                    .grid()
                    .lattice()
                    .behind(journal.state().hunter().room(), door);
            journal = state.level().isEmpty(behind) ? journal.play(Command.move(door)) : journal;
        }

        HintProvider provider = new HintProvider();
        for (int hints = 0; hints < 2_000 && !journal.state().isOver(); hints++) {
            Hint hint = provider.hint(journal);
            assertThat(hint.isSure()).as(hint.reason()).isTrue();
            journal = journal.play(hint.command());
        }

        assertThat(journal.state().status()).isEqualTo(Status.WON);
    }

    @Test
    void hintSaysWhereAStepBackLeads() {
        Hint hint = new HintProvider().hint(Play.journal(CORRIDOR, Drawn.steps("EW")));

        assertThat(hint)
                .isEqualTo(new Hint(
                        Command.move(Direction.EAST),
                        true,
                        false,
                        "Move east, to head for room 0,2. Room 0,2 is safe: it is only one door from room 0,1, which"
                                + " does not smell.",
                        2,
                        List.of(1)));
    }

    @Test
    void reviewTellsTheDeductionThatWasMissedAndWhere() {
        Hint review = new HintProvider().review(Play.journal(CORRIDOR, Drawn.steps("EEEE")));

        assertThat(review.reason())
                .isEqualTo("You could have known that the wumpus was in room 0,4."
                        + " What you missed in room 0,3: Shoot east. The"
                        + " wumpus is in room 0,4: no other unexplored room fits the smell in room 0,2.");
    }

    @Test
    void reviewTellsThatAShotCouldNotHit() {
        Hint review = new HintProvider().review(Play.journal(CORRIDOR, Command.shoot(Direction.EAST)));

        assertThat(review.reason())
                .startsWith("The wumpus could not have been in room 0,1: ")
                .contains("What you missed");
    }

    @Test
    void guessIsCalledOne() {
        Journal journal = new Journal(Drawn.standard("H-P-o-o-W"));

        assertThat(new HintProvider().hint(journal).isSure()).isFalse();
        assertThat(new HintProvider()
                        .review(journal.play(Command.move(Direction.EAST)))
                        .reason())
                .startsWith("Bad luck.")
                .endsWith("The least risk is room 0,1, which may hold a pit.");
    }

    @Test
    void wayToARoomIsTheShortestThroughVisitedOnes() {
        Journal journal = Play.journal(Drawn.standard("""
                H-o-o-o-o-W
                | | |
                o-o-o
                """), Drawn.steps("SEEN"));
        HintProvider provider = new HintProvider();

        assertThat(provider.wayTo(journal, 0)).containsExactly(Drawn.steps("SWWN"));
        assertThat(provider.wayTo(journal, 1)).containsExactly(Drawn.steps("W"));
        assertThat(provider.wayTo(journal, 4)).isEmpty();
        assertThat(provider.wayTo(journal, 2)).isEmpty();
    }
}
