package karst.wumpus.ui.controller;

import static karst.wumpus.ui.controller.Input.Key.ANSWER;
import static karst.wumpus.ui.controller.Input.Key.BOW;
import static karst.wumpus.ui.controller.Input.Key.EAST;
import static karst.wumpus.ui.controller.Input.Key.ENTER;
import static karst.wumpus.ui.controller.Input.Key.EXPLORE;
import static karst.wumpus.ui.controller.Input.Key.HINT;
import static karst.wumpus.ui.controller.Input.Key.LESSON;
import static karst.wumpus.ui.controller.Input.Key.MARK;
import static karst.wumpus.ui.controller.Input.Key.MUTE;
import static karst.wumpus.ui.controller.Input.Key.REPLAY;
import static karst.wumpus.ui.controller.Input.Key.SOUTH;
import static karst.wumpus.ui.controller.Input.Key.UNDO;
import static karst.wumpus.ui.controller.Input.Key.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.engine.Hint;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.sound.Cue;
import karst.wumpus.ui.testing.Matches;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Stars, luck, staged hints, exploring, marks, lessons and sounds. */
class ProofAndPracticeTest {
    private GameController controller = new GameController(Lesson.CLEAN_ROOMS.match());

    @Test
    void aProvedWinHasThreeStars() {
        GameViewState won = after(SOUTH, EAST, EAST, Input.Key.NORTH, BOW, EAST);

        assertThat(ProgressText.result(won)).isEqualTo("3 of 3 stars: won, no guess, no hint.");
        assertThat(won.notice()).isEmpty();
    }

    @Test
    void aRightShotThatWasNotProvedIsToldAsLucky() {
        GameViewState won = after(EAST, EAST, BOW, EAST);

        assertThat(won.notice())
                .isEqualTo("Lucky! That was not proved. The wumpus could still have been in either of two rooms.");
        assertThat(ProgressText.result(won)).isEqualTo("2 of 3 stars: won, 1 guess, no hint.");
    }

    @Test
    void guessesHintsAndDeathsStayThroughUndoAndReplay() {
        after(EAST, EAST, HINT, HINT, HINT, EAST, UNDO, REPLAY);

        assertThat(controller.view().match().conduct()).isEqualTo(new Conduct(1, 1, 1));
        assertThat(Narrator.scoreLine(after(SOUTH, EAST, EAST, Input.Key.NORTH, BOW, EAST)))
                .isEqualTo("★☆☆");
    }

    @Test
    void aHintLastsThroughTheRoomsOnItsWay() {
        after(SOUTH, EAST, EAST, Input.Key.NORTH, SOUTH, WEST, WEST, ANSWER);

        GameViewState won = after(ENTER, ENTER, ENTER, ENTER);

        assertThat(ProgressText.result(won)).isEqualTo("2 of 3 stars: won, no guess, 1 hint.");
    }

    @Test
    void aMarkBeforeTheFirstMoveIsWorthKeeping() {
        assertThat(controller.view().match().isUnderWay()).isFalse();
        assertThat(controller.apply(new Input.NextMark(3)).match().isUnderWay()).isTrue();
    }

    @Test
    void aHintSaysWhereThenWhyThenWhat() {
        controller = new GameController(Lesson.DIFFERENCE.match());

        assertThat(after(HINT).hint().orElseThrow().reason()).isEqualTo("Look at room 1,0 and room 1,1.");
        Hint why = after(HINT).hint().orElseThrow();
        Hint answer = after(HINT).hint().orElseThrow();

        assertThat(why.reason()).contains("Compare two numbers").doesNotContain("2,1");
        assertThat(List.of(why.isAnswer(), answer.isAnswer(), answer.isShot())).containsExactly(false, true, true);
        assertThat(answer.reason()).startsWith("Shoot 2,1.");
        assertThat(after(ENTER).match().conduct()).isEqualTo(new Conduct(0, 1, 0));
    }

    @Test
    void exploringNeverGuessesAndStopsAtEachNewWarning() {
        for (int seed = 0; seed < 50; seed++) {
            controller = new GameController(Matches.dealt("descent", seed));
            for (GameViewState before = controller.view();
                    after(EXPLORE).refusal().isEmpty();
                    before = controller.view()) {
                GameViewState known = before;
                GameViewState now = controller.view();

                assertThat(now.visible()
                                .visitedRooms()
                                .filter(room -> !known.visible().hasVisited(room)
                                        && room != now.visible().here()))
                        .allMatch(room -> now.visible().warningsIn(room).isEmpty());
            }
            GameViewState done = controller.view();
            assertThat(done.match().conduct()).isEqualTo(Conduct.CLEAN);
            assertThat(done.visible()
                            .visitedRooms()
                            .filter(room -> done.visible().warningsIn(room).isEmpty()))
                    .allMatch(room -> done.visible().exitsOf(room).stream().allMatch(done.visible()::hasVisited));
        }
    }

    @Test
    void keysRefuseAShotIntoARoomThatWasSeenEmptyButACommandDoesNot() {
        assertThat(after(EAST, BOW, WEST).refusal())
                .contains("you have been in that room, and the wumpus is not there");
        assertThat(after(new Input.Order(Command.shoot(Direction.WEST))).isLost())
                .isTrue();
    }

    @Test
    void inAPackAMarkGoesRoundAndChoosingAMarkedWumpusShoots() {
        controller = new GameController(Lesson.ONE_NUMBER.match());

        assertThat(after(SOUTH).visible().spokenOfBy(controller.view().pending().pointer()))
                .containsExactly(6);
        assertThat(after(EAST, EAST, MARK).marked(Feature.MARK)).containsExactly(6);
        assertThat(after(MARK).marked(Feature.SAFE_MARK)).containsExactly(6);
        assertThat(after(BOW, ENTER).refusal().orElseThrow()).contains("marked that room as safe");
        assertThat(after(BOW, MARK, MARK, ENTER).shown().livingWumpuses()).isEqualTo(2);
        assertThat(controller.view().marked(Feature.MARK)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "CLEAN_ROOMS, would smell",
        "TWO_SMELLS, 'fits the smell in room 1,2 and'",
        "ONE_NUMBER, can only mean",
        "SHARED_ROOMS, 'All that the 1 in room 2,1 counts is also counted by the 1 in room 2,2'",
        "DIFFERENCE, 'The 2 in room 1,0 is 1 more than the 1 in room 1,1'"
    })
    void eachLessonIsWonByItsTechnique(Lesson lesson, String technique) {
        controller = new GameController(lesson.match());

        assertThat(followHints())
                .anyMatch(hint -> hint.reason().contains(technique))
                .allMatch(Hint::isSure);
        assertThat(controller.view().isWon()).isTrue();
    }

    @Test
    void theLessonsLeadFromOneToTheNextAndThenBackToTheGame() {
        Match waiting = Matches.dealt("standard", 3);
        controller = new GameController(waiting);
        after(LESSON);

        for (Lesson lesson : Lesson.values()) {
            assertThat(controller.view().lesson()).contains(lesson);
            followHints();
            after(ENTER);
        }

        assertThat(controller.view().match()).isEqualTo(waiting);
        assertThat(controller.view().standing().profile().lessonsDone()).isEqualTo(5);
        assertThat(controller.view().standing().profile().caves()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"DAILY", "LESSON", "NEW_CAVE"})
    void undoBringsBackAGameAfterASlipOntoAnother(Input.Key slip) {
        controller = new GameController(Matches.dealt("pack", 20_261_231));
        Match left = after(ANSWER, ENTER).match();

        assertThat(after(slip).match().id()).isNotEqualTo(left.id());
        assertThat(after(UNDO).match()).isEqualTo(left);
    }

    @Test
    void eventsHaveTheirCuesUntilTheSoundIsOff() {
        assertThat(List.of(Cue.of(after(SOUTH)), Cue.of(after(SOUTH)), Cue.of(after(EAST, EAST))))
                .map(cue -> cue.orElseThrow())
                .containsExactly(Cue.STEP, Cue.REFUSAL, Cue.WARNING);
        assertThat(Cue.of(after(MUTE, WEST))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aCueIsQuietAndShortAndDoesNotClick(Cue cue) {
        float[] samples = cue.samples();

        assertThat(samples.length).isLessThan(3 * Cue.SAMPLES_PER_SECOND / 2);
        assertThat(IntStream.range(0, samples.length)
                        .mapToDouble(index -> Math.abs(samples[index]))
                        .max()
                        .orElseThrow())
                .isBetween(0.02, 0.25);
        assertThat(Math.abs(samples[0]) + Math.abs(samples[samples.length - 1])).isLessThan(1e-4f);
    }

    private List<Hint> followHints() {
        List<Hint> hints = new ArrayList<>();
        while (!controller.view().isOver()) {
            hints.add(after(ANSWER).hint().orElseThrow());
            after(ENTER);
        }
        return hints;
    }

    private GameViewState after(Input... inputs) {
        List.of(inputs).forEach(controller::apply);
        return controller.view();
    }
}
