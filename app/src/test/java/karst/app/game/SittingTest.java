package karst.app.game;

import static karst.app.game.Input.Key.BACK;
import static karst.app.game.Input.Key.BOW;
import static karst.app.game.Input.Key.EAST;
import static karst.app.game.Input.Key.ENTER;
import static karst.app.game.Input.Key.HELP;
import static karst.app.game.Input.Key.HINT;
import static karst.app.game.Input.Key.MARK;
import static karst.app.game.Input.Key.NEW_CAVE;
import static karst.app.game.Input.Key.NORTH;
import static karst.app.game.Input.Key.PAUSE;
import static karst.app.game.Input.Key.REDO;
import static karst.app.game.Input.Key.REPLAY;
import static karst.app.game.Input.Key.SOUTH;
import static karst.app.game.Input.Key.UNDO;
import static karst.app.game.Input.Key.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.app.saves.Keeper;
import karst.app.saves.NamedSave;
import karst.app.saves.SaveFile;
import karst.app.saves.Shelf;
import karst.app.testing.Matches;
import karst.generate.Dice;
import karst.wumpus.Direction;
import karst.wumpus.Status;
import karst.wumpus.engine.Hint;
import karst.wumpus.ui.save.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SittingTest {
    private Sitting sitting = new Sitting(Matches.drawn(Matches.CAVE));

    @Test
    void spaceArmsTheNextDirectionAndSpaceAgainDisarms() {
        assertThat(where(after(BOW, BOW, NORTH))).isEqualTo("room 0,3");
        assertThat(where(after(BOW, BACK, WEST))).isEqualTo("room 0,2");
        assertThat(after(BOW, WEST).shown().status()).isEqualTo(Status.LOST);
        assertThat(sitting.session().armed()).isFalse();
    }

    @Test
    void aimingAtAWallKeepsTheBowDrawn() {
        Session session = after(BOW, EAST);

        assertThat(session.armed()).isTrue();
        assertThat(session.journal().score()).isZero();
        assertThat(Narrator.headline(session)).isEqualTo("There is no door to the east.");
    }

    @Test
    void nothingMovesBehindThePauseOrTheHelpOrAfterTheEnd() {
        Session start = sitting.session();

        assertThat(after(PAUSE, NORTH, PAUSE)).isEqualTo(start);
        assertThat(after(HELP, NORTH, new Input.Click(3), BOW)).isEqualTo(start);
        assertThat(after(BOW, NORTH).quiet()).isEqualTo(after(NORTH, BOW, BACK, MARK, new Input.Click(3)));
    }

    @Test
    void deathStillCountsOnceItIsUndoneButNotTwiceIfRedone() {
        assertThat(Narrator.tally(after(NORTH, EAST, SOUTH))).isEqualTo("Score -1003");
        assertThat(Narrator.tally(after(UNDO))).isEqualTo("1 death, score -1002");
        assertThat(Narrator.tally(after(REDO))).isEqualTo("Score -1003");
        assertThat(Narrator.tally(after(UNDO, SOUTH))).isEqualTo("2 deaths, score -2003");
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
        assertThat(where(sitting.session())).isEqualTo("room 1,2");
        assertThat(after(new Input.Click(12)).refusal()).contains("you know no safe way there");
    }

    @Test
    void walkFromAfarStopsAtTheDoorOfARoomThatIsNew() {
        after(NORTH, WEST, WEST, new Input.Click(8));

        assertThat(where(after(new Input.Click(0)))).isEqualTo("room 0,1");
        assertThat(sitting.session().notice()).contains("stop short");
        assertThat(after(new Input.Click(0)).shown().status()).isEqualTo(Status.LOST);
    }

    @Test
    void climbingOutCannotBeTakenBackForALookAtTheMap() {
        sitting = new Sitting(Matches.textbook());

        assertThat(type("cu").shown().status()).isEqualTo(Status.LEFT);
        assertThat(sitting.session().refusal()).contains("the game is over");
    }

    @Test
    void gameThatIsLeftForAnotherIsNeverLost(@TempDir Path folder) throws IOException {
        Shelf shelf = new Shelf(folder);
        Match daily = Matches.dealt("standard", 7);
        NamedSave own = new NamedSave(folder.resolve("own.save"), shelf);
        try (Keeper keeper = Keeper.of(Optional.of(shelf), Optional.of(own))) {
            sitting = new Sitting(daily, keeper, Optional.empty());
            after(HINT, ENTER, new Input.Load(Matches.dealt("classic", 6)), HINT, ENTER);

            assertThat(after(new Input.Load(daily)).mode()).isEqualTo(Session.Mode.OFFER);
            assertThat(after(ENTER, NEW_CAVE, NEW_CAVE, REPLAY)
                            .journal()
                            .played()
                            .size())
                    .isZero();
            assertThat(shelf.find(daily.id(), complaint -> {})).isEmpty();
            assertThat(folder.resolve("set-aside/" + daily.id() + ".json")).exists();
            assertThat(SaveFile.read(folder.resolve("own.save")).id()).isEqualTo(daily.id());
            assertThat(after(UNDO).journal().played().size()).isOne();
        }
        assertThat(shelf.find(daily.id(), complaint -> {})).isPresent();
    }

    @Test
    void lostDescentCanStillBeResumed() {
        sitting = new Sitting(Matches.dealt("descent", 5));
        while (sitting.session().shown().depth() == 0) {
            after(HINT, ENTER);
        }
        Direction door = sitting.session().shown().percept().doors().get(0);

        Match lost = after(BOW, Input.Key.toward(door)).match();

        assertThat(lost.state().status()).isEqualTo(Status.LOST);
        assertThat(lost.isUnderWay()).isTrue();
    }

    @Test
    void pointerMarksARoomOrWalksThere() {
        assertThat(after(MARK, EAST, EAST, EAST, MARK).marks()).containsExactly(9);
        assertThat(where(after(MARK, NORTH, ENTER))).isEqualTo("room 0,3");
        assertThat(after(UNDO).marks()).containsExactly(9);
        assertThat(after(new Input.Mark(9)).marks()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "descent"})
    void followingTheHintsWins(String rules) {
        sitting = new Sitting(Matches.dealt(rules, 5));
        int cleared = 0;
        while (!sitting.session().match().state().isOver()) {
            if (after(HINT, ENTER).mode() == Session.Mode.CLEARED) {
                assertThat(after(NORTH, PAUSE, PAUSE).shown().status()).isEqualTo(Status.WON);
                assertThat(after(ENTER).shown().depth()).isEqualTo(++cleared);
            }
        }

        assertThat(sitting.session().shown().status()).isEqualTo(Status.WON);
        assertThat(cleared).isEqualTo(rules.equals("descent") ? 9 : 0);
    }

    @Test
    void newCavesFollowFromTheSeedAndUndoBringsBackOneThatWasLeft() {
        sitting = new Sitting(Matches.dealt("standard", 7));
        Match left = after(HINT, ENTER).match();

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

        sitting = new Sitting(fresh);
        sitting.offer(unfinished);
        assertThat(after(WEST, ENTER).match()).isEqualTo(unfinished);

        sitting = new Sitting(fresh);
        sitting.offer(unfinished);
        assertThat(after(NEW_CAVE).match()).isEqualTo(fresh);
    }

    @Test
    void numbersWalkAndAimACrookedArrow() {
        sitting = new Sitting(Matches.classic());

        assertThat(where(type("9\b2\n"))).isEqualTo("room 2");
        assertThat(type("4m").marks()).containsExactly(4);
        assertThat(type("77\n").refusal()).isPresent();
        assertThat(type(" 10 9 10 ").refusal()).contains("an arrow cannot double back to room 10");
        assertThat(Narrator.headline(type("\b1"))).endsWith("Shoot through: 10 1_");
        assertThat(type("1\n").shown().status()).isEqualTo(Status.WON);
        assertThat(sitting.session().journal().score()).isEqualTo(998);
    }

    @Test
    void crookedArrowIsAimedByClicksOrByTheArrowKeys() {
        sitting = new Sitting(Matches.classic());

        assertThat(after(WEST, WEST, WEST, ENTER, EAST, ENTER).shown().hunter().room())
                .isOne();
        assertThat(after(BOW, EAST, BOW, WEST, BOW).hands().aim()).containsExactly(2, 10);
        assertThat(after(new Input.Click(11), new Input.Click(11)).shown().status())
                .isEqualTo(Status.WON);
    }

    @Test
    void walkStopsAtASmellThatWasNotThereBefore() {
        int stopped = 0;
        for (int attempt = 0; attempt < 40; attempt++) {
            sitting = new Sitting(Matches.classic());
            for (int replay = 0; replay < attempt; replay++) {
                after(REPLAY);
            }
            // The miss wakes the wumpus, which may then lie in room 10, on the way back to 9.
            Session session = type("2\n10\n9\n10\n2\n1\n 5\n9\n");

            assertThat(session.shown().status()).isEqualTo(Status.PLAYING);
            stopped += where(session).equals("room 2") ? 1 : 0;
        }
        assertThat(stopped).isBetween(3, 20);
    }

    @Test
    void directionsTurnTheTextbookHunterAndPayForEachTurn() {
        sitting = new Sitting(Matches.textbook());

        Session end = type("w wwdgsasc");

        assertThat(end.shown().status()).isEqualTo(Status.WON);
        assertThat(end.journal().played().since(0))
                .hasToString("[left, forward, shoot, forward, right, forward, grab, right, forward, right, forward,"
                        + " left, forward, climb]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "descent", "classic", "textbook"})
    void noKeysAtAllCanBreakIt(String rules) {
        Dice dice = new Dice(1);
        sitting = new Sitting(Matches.dealt(rules, 1));
        List<Input> keys = Stream.concat(
                        Stream.of(Input.Key.values()).filter(key -> key != Input.Key.QUIT && key != NEW_CAVE),
                        "0123".chars().mapToObj(digit -> new Input.Digit((char) digit)))
                .<Input>map(key -> key)
                .toList();
        for (int press = 0; press < 5_000; press++) {
            int place = dice.nextInt(sitting.session().shown().cave().places());
            Session session = after(dice.nextInt(4) == 0 ? new Input.Click(place) : dice.pick(keys));

            assertThat(Narrator.headline(session)).isNotBlank();
            assertThat(Legend.now(session)).isNotEmpty();
        }
    }

    private Session type(String letters) {
        letters.chars()
                .forEach(letter -> sitting.apply(Input.typed((char) letter).orElseThrow()));
        return sitting.session();
    }

    private Session after(Input... inputs) {
        Stream.of(inputs).forEach(sitting::apply);
        return sitting.session();
    }

    private static String where(Session session) {
        return session.shown().cave().nameOf(session.shown().hunter().room());
    }
}
