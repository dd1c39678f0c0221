package karst.wumpus.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.games.Dealer;
import karst.wumpus.standard.DescentRules;
import org.junit.jupiter.api.Test;

class JournalTest {
    private static final State OPENING = Drawn.standard("P-H-o-o-W");
    private static final Command EAST = Command.move(Direction.EAST);
    private static final Command INTO_PIT = Command.move(Direction.WEST);

    @Test
    void undoAndRedoPassThroughTheVeryStatesOfTheGame() {
        for (Dealer dealer : Play.everyKind()) {
            for (int seed = 0; seed < 5; seed++) {
                List<Journal> moments = new ArrayList<>(Play.erratically(dealer, seed));
                moments.removeIf(moment -> moment.state().error().isPresent());
                Journal journal = moments.get(moments.size() - 1);
                for (int move = moments.size() - 2; move >= 0; move--) {
                    journal = journal.undo();
                    assertSameMoment(journal, moments.get(move));
                }
                for (int move = 1; move < moments.size(); move++) {
                    journal = journal.redo();
                    assertSameMoment(journal, moments.get(move));
                }
            }
        }
    }

    private static void assertSameMoment(Journal actual, Journal expected) {
        Function<State, List<Object>> facts = state -> List.of(
                state.hunter(),
                state.wumpus(),
                state.chance(),
                state.score(),
                state.status(),
                state.error(),
                state.memory().visited().stream().boxed().toList());
        assertThat(facts.apply(actual.state())).isEqualTo(facts.apply(expected.state()));
        assertThat(actual.played().since(0)).isEqualTo(expected.played().since(0));
    }

    @Test
    void nothingToUndoOrRedoIsRefused() {
        assertThat(new Journal(OPENING).undo().state().error()).contains("there is no move to take back");
        assertThat(Play.journal(OPENING, EAST).redo().state().error()).contains("there is no move to redo");
    }

    @Test
    void newMoveForgetsWhatWasUndoneButARefusedOneDoesNot() {
        Journal undone = Play.journal(OPENING, EAST, EAST).undo();

        assertThat(undone.play(INTO_PIT).undone().isEmpty()).isTrue();
        assertThat(undone.play(Command.GRAB).redo().played().since(0)).containsExactly(EAST, EAST);
    }

    @Test
    void quittingIsNoMove() {
        Journal quit = Play.journal(OPENING, EAST, Command.QUIT);

        assertThat(quit.state().status()).isEqualTo(Status.QUIT);
        assertThat(quit.played().since(0)).containsExactly(EAST);
    }

    @Test
    void redoAfterQuittingIsRefusedAndIsNoMove() {
        Journal journal = Play.journal(OPENING, EAST).undo().play(Command.QUIT).redo();

        assertThat(journal.state().error()).contains("the game is over");
        assertThat(journal.played().isEmpty()).isTrue();
    }

    @Test
    void deathThatIsUndoneStillCosts() {
        Journal revived = Play.journal(OPENING, INTO_PIT).undo();
        Journal won = revived.play(EAST).play(EAST).play(Command.shoot(Direction.EAST));

        assertThat(revived.state().status()).isEqualTo(Status.PLAYING);
        assertThat(won.deathsUndone()).isOne();
        assertThat(won.score()).isEqualTo(997 - 1_000);
    }

    @Test
    void deathCountsOnceIfRedoneAndTwiceIfRepeated() {
        Journal revived = Play.journal(OPENING, INTO_PIT).undo();

        assertThat(List.of(
                        revived.redo(), revived.play(INTO_PIT), revived.redo().play(EAST)))
                .extracting(Journal::deaths, Journal::score)
                .containsExactly(tuple(1, -1_001L), tuple(2, -2_001L), tuple(1, -1_001L));
    }

    @Test
    void marksToggleCostNothingAndOutliveUndo() {
        Journal journal = Play.journal(OPENING, EAST)
                .toggleMark(4, false)
                .toggleMark(3, false)
                .toggleMark(0, false)
                .toggleMark(3, false);

        assertThat(journal.score()).isEqualTo(-1);
        assertThat(journal.undo().markedIn(0, false)).containsExactly(0, 4);
    }

    @Test
    void marksBelongToTheirLevel() {
        State descent = State.opening(new DescentRules(), List.of(Drawn.level("H-W"), Drawn.level("H-o-W")), 0);

        Journal journal = new Journal(descent)
                .toggleMark(1, false)
                .play(Command.shoot(Direction.EAST))
                .toggleMark(2, false);

        assertThat(journal.markedIn(0, false)).containsExactly(1);
        assertThat(journal.markedIn(1, false)).containsExactly(2);
    }

    @Test
    void againStartsACleanSheetInTheSameCave() {
        Journal again = Play.journal(OPENING, INTO_PIT)
                .undo()
                .toggleMark(0, false)
                .play(EAST)
                .again();

        assertThat(again).isEqualTo(new Journal(again.opening()));
        assertThat(again.state().level()).isSameAs(OPENING.level());
        assertThat(List.of(OPENING, again.state(), again.again().state()))
                .map(State::chance)
                .doesNotHaveDuplicates();
    }
}
