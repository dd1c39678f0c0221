package karst.wumpus.ui.controller;

import static karst.wumpus.ui.controller.Input.Key.BACK;
import static karst.wumpus.ui.controller.Input.Key.BOW;
import static karst.wumpus.ui.controller.Input.Key.EAST;
import static karst.wumpus.ui.controller.Input.Key.ENTER;
import static karst.wumpus.ui.controller.Input.Key.HELP;
import static karst.wumpus.ui.controller.Input.Key.HINT;
import static karst.wumpus.ui.controller.Input.Key.MARK;
import static karst.wumpus.ui.controller.Input.Key.NEW_CAVE;
import static karst.wumpus.ui.controller.Input.Key.NORTH;
import static karst.wumpus.ui.controller.Input.Key.PAUSE;
import static karst.wumpus.ui.controller.Input.Key.REDO;
import static karst.wumpus.ui.controller.Input.Key.REPLAY;
import static karst.wumpus.ui.controller.Input.Key.SOUTH;
import static karst.wumpus.ui.controller.Input.Key.UNDO;
import static karst.wumpus.ui.controller.Input.Key.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.wumpus.Direction;
import karst.wumpus.Status;
import karst.wumpus.engine.Hint;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameControllerTest {
    private GameController controller = new GameController(Matches.drawn(Matches.CAVE));

    @Test
    void spaceArmsTheNextDirectionAndSpaceAgainDisarms() {
        assertThat(where(after(BOW, BOW, NORTH))).isEqualTo("room 0,3");
        assertThat(where(after(BOW, BACK, WEST))).isEqualTo("room 0,2");
        assertThat(after(BOW, WEST).shown().status()).isEqualTo(Status.LOST);
        assertThat(controller.view().armed()).isFalse();
    }

    @Test
    void aimingAtAWallKeepsTheBowDrawn() {
        GameViewState view = after(BOW, EAST);

        assertThat(view.armed()).isTrue();
        assertThat(view.journal().score()).isZero();
        assertThat(Narrator.headline(view)).isEqualTo("There is no door to the east.");
    }

    @Test
    void nothingMovesBehindThePauseOrTheHelpOrAfterTheEnd() {
        GameViewState start = controller.view();

        assertThat(after(PAUSE, NORTH, PAUSE)).isEqualTo(start);
        assertThat(after(HELP, NORTH, new Input.Click(3), BOW)).isEqualTo(start);
        assertThat(after(BOW, NORTH).withoutNews()).isEqualTo(after(NORTH, BOW, BACK, MARK, new Input.Click(3)));
    }

    @Test
    void deathStillCountsOnceItIsUndoneButNotTwiceIfRedone() {
        assertThat(Narrator.scoreLine(after(NORTH, EAST, SOUTH))).isEqualTo("3 moves, 1 guess, 1 death");
        assertThat(Narrator.scoreLine(after(UNDO))).isEqualTo("2 moves, 1 guess, 1 death");
        assertThat(Narrator.scoreLine(after(REDO))).isEqualTo("3 moves, 1 guess, 1 death");
        assertThat(Narrator.scoreLine(after(UNDO, SOUTH))).isEqualTo("3 moves, 2 guesses, 2 deaths");
        assertThat(controller.view().journal().score()).isEqualTo(-2_003);
    }

    @Test
    void lossComesWithTheDeductionThatWasMissed() {
        Hint review = after(NORTH, EAST, SOUTH).hint().orElseThrow();

        assertThat(review.reason()).contains("The draught in room 0,4 was a warning", "a pit in room 1,4", "is safe");
        assertThat(review.isSure()).isTrue();
    }

    @Test
    void clickWalksByTheShortestKnownWayAndRefusesWhatIsUnknown() {
        after(WEST, EAST, NORTH, EAST, WEST, WEST);

        assertThat(after(new Input.Click(7)).events()).hasSize(3);
        assertThat(where(controller.view())).isEqualTo("room 1,2");
        assertThat(after(new Input.Click(12)).refusal()).contains("you know no safe way there");
    }

    @Test
    void walkFromAfarStopsAtTheDoorOfARoomThatIsNew() {
        after(NORTH, WEST, WEST, new Input.Click(8));

        assertThat(where(after(new Input.Click(0)))).isEqualTo("room 0,1");
        assertThat(controller.view().notice()).contains("stop short");
        assertThat(after(new Input.Click(0)).shown().status()).isEqualTo(Status.LOST);
    }

    @Test
    void climbingOutCannotBeTakenBackForALookAtTheMap() {
        controller = new GameController(Matches.textbook());

        assertThat(type("cu").shown().status()).isEqualTo(Status.LEFT);
        assertThat(controller.view().refusal()).contains("the game is over");
    }

    @Test
    void lostDescentCanStillBeResumed() {
        controller = new GameController(Matches.dealt("descent", 5));
        while (controller.view().shown().depth() == 0) {
            after(HINT, ENTER);
        }
        Direction door = controller.view().shown().percept().doors().get(0);

        Match lost = after(BOW, Input.Key.toward(door)).match();

        assertThat(lost.state().status()).isEqualTo(Status.LOST);
        assertThat(lost.isUnderWay()).isTrue();
    }

    @Test
    void pointerMarksARoomOrWalksThere() {
        assertThat(after(MARK, EAST, EAST, EAST, MARK).marked(Feature.MARK)).containsExactly(9);
        assertThat(where(after(MARK, NORTH, ENTER))).isEqualTo("room 0,3");
        assertThat(after(UNDO).marked(Feature.MARK)).containsExactly(9);
        assertThat(after(new Input.Mark(9, false)).marked(Feature.MARK)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "descent"})
    void followingTheHintsWins(String rules) {
        controller = new GameController(Matches.dealt(rules, 5));
        int cleared = 0;
        while (!controller.view().match().state().isOver()) {
            if (after(HINT, ENTER).mode() == GameViewState.Mode.CLEARED) {
                assertThat(after(NORTH, PAUSE, PAUSE).shown().status()).isEqualTo(Status.WON);
                assertThat(after(ENTER).shown().depth()).isEqualTo(++cleared);
            }
        }

        assertThat(controller.view().shown().status()).isEqualTo(Status.WON);
        assertThat(cleared).isEqualTo(rules.equals("descent") ? 9 : 0);
    }

    @Test
    void newCavesFollowFromTheSeedAndUndoBringsBackOneThatWasLeft() {
        controller = new GameController(Matches.dealt("standard", 7));
        Match left = after(HINT, HINT, HINT, ENTER).match();

        assertThat(after(NEW_CAVE).match().id())
                .isEqualTo(Matches.dealt("standard", 7).next().id())
                .isNotEqualTo(left.id());
        assertThat(after(UNDO).match()).isEqualTo(left);
        assertThat(after(REPLAY).shown().hunter())
                .isEqualTo(left.journal().opening().hunter());
    }

    @Test
    void offerIsAnsweredBeforeAnythingMoves() {
        Match unfinished = after(NORTH).match();
        Match fresh = Matches.dealt("classic", 1);

        controller = new GameController(fresh);
        controller.offer(unfinished);
        assertThat(after(WEST, ENTER).match()).isEqualTo(unfinished);

        controller = new GameController(fresh);
        controller.offer(unfinished);
        assertThat(after(NEW_CAVE).match()).isEqualTo(fresh);
    }

    @Test
    void numbersWalkAndAimACrookedArrow() {
        controller = new GameController(Matches.classic());

        assertThat(where(type("9\b2\n"))).isEqualTo("room 2");
        assertThat(type("4m").marked(Feature.MARK)).containsExactly(4);
        assertThat(type("77\n").refusal()).isPresent();
        assertThat(type(" 10 9 10 ").refusal()).contains("an arrow cannot double back to room 10");
        assertThat(Narrator.headline(type("\b1"))).endsWith("Shoot through: 10 1_");
        assertThat(type("1\n").shown().status()).isEqualTo(Status.WON);
        assertThat(controller.view().journal().score()).isEqualTo(998);
    }

    @Test
    void crookedArrowIsAimedByClicksOrByTheArrowKeys() {
        controller = new GameController(Matches.classic());

        assertThat(after(WEST, WEST, WEST, ENTER, EAST, ENTER).shown().hunter().room())
                .isOne();
        assertThat(after(BOW, EAST, BOW, WEST, BOW).pending().aim()).containsExactly(2, 10);
        assertThat(after(new Input.Click(11), new Input.Click(11)).shown().status())
                .isEqualTo(Status.WON);
    }

    @Test
    void walkStopsAtASmellThatWasNotThereBefore() {
        int stopped = 0;
        for (int attempt = 0; attempt < 40; attempt++) {
            controller = new GameController(Matches.classic());
            for (int replay = 0; replay < attempt; replay++) {
                after(REPLAY);
            }
            // The miss wakes the wumpus, which may then lie in room 10, on the way back to 9.
            GameViewState view = type("2\n10\n9\n10\n2\n1\n 5\n9\n");

            assertThat(view.shown().status()).isEqualTo(Status.PLAYING);
            stopped += where(view).equals("room 2") ? 1 : 0;
        }
        assertThat(stopped).isBetween(3, 20);
    }

    @Test
    void directionsTurnTheTextbookHunterAndPayForEachTurn() {
        controller = new GameController(Matches.textbook());

        GameViewState end = type("w wwdgsasc");

        assertThat(end.shown().status()).isEqualTo(Status.WON);
        assertThat(end.journal().played().since(0))
                .hasToString("[left, forward, shoot, forward, right, forward, grab, right, forward, right, forward,"
                        + " left, forward, climb]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "descent", "classic", "textbook"})
    void noKeysAtAllCanBreakIt(String rules) {
        Dice dice = new Dice(1);
        controller = new GameController(Matches.dealt(rules, 1));
        List<Input> keys = Stream.concat(
                        Stream.of(Input.Key.values()).filter(key -> key != Input.Key.QUIT && key != NEW_CAVE),
                        "0123".chars().mapToObj(digit -> new Input.Digit((char) digit)))
                .<Input>map(key -> key)
                .toList();
        for (int press = 0; press < 5_000; press++) {
            int place = dice.nextInt(controller.view().shown().cave().places());
            GameViewState view = after(dice.nextInt(4) == 0 ? new Input.Click(place) : dice.pick(keys));

            assertThat(Narrator.headline(view)).isNotBlank();
            assertThat(KeyHelp.now(view)).isNotEmpty();
        }
    }

    private GameViewState type(String letters) {
        letters.chars()
                .forEach(letter -> controller.apply(Input.typed((char) letter).orElseThrow()));
        return controller.view();
    }

    private GameViewState after(Input... inputs) {
        Stream.of(inputs).forEach(controller::apply);
        return controller.view();
    }

    private static String where(GameViewState view) {
        return view.shown().cave().nameOf(view.shown().hunter().room());
    }
}
