package karst.wumpus.desktop.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import karst.wumpus.ui.view.GameViewState;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several controllers on one shelf. They share nothing but its files, as processes do. */
class AutosaveTest {
    private static final Match CAVE = Matches.dealt("textbook", 6);

    private Path folder;

    private final Map<GameController, Autosaver> autosavers = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    @BeforeEach
    void makeFolder(@TempDir Path state) throws IOException {
        folder = Files.createDirectory(state.resolve("unfinished"));
    }

    @AfterEach
    void closeAutosavers() {
        autosavers.values().forEach(Autosaver::close);
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves", "ends", "gives up"})
    void longGameOutlivesWhateverAnotherProcessInItsCaveDoes(String deed) throws IOException {
        GameController other = controller(CAVE);
        turn(other, 1);
        turn(controller(CAVE), 21);

        switch (deed) {
            case "moves" -> turn(other, 1);
            case "ends" -> other.apply(new Input.Order(List.of(Command.CLIMB)));
            default -> other.apply(Input.Key.REPLAY);
        }

        assertThat(autosavers.get(other).warnings()).isEmpty();
        assertThat(movesIn(folder)).isEqualTo(deed.equals("moves") ? List.of(2, 21) : List.of(21));
    }

    @Test
    void aLessonThatIsSkippedIsNotOfferedAheadOfTheGameThatWaits() throws IOException {
        GameController controller = controller(CAVE);
        turn(controller, 3);

        after(controller, Input.Key.LESSON, Input.Key.EAST, Input.Key.LESSON, Input.Key.UNDO);
        turn(controller, 1);

        assertThat(movesIn(folder)).containsExactly(4);
    }

    @Test
    void gamesThatForkAndInterleaveEachHaveOneAutosave() throws IOException {
        for (int seed = 0; seed < 5; seed++) {
            Dice dice = new Dice(seed);
            Path place = folder.resolve("autosaves" + seed);
            List<GameController> controllers = new ArrayList<>();
            for (int step = 0; step < 30; step++) {
                if (step % 6 == 0) {
                    controllers.add(controller(CAVE, place, Optional.empty()));
                    turn(controllers.get(controllers.size() - 1), 1);
                }
                turn(controllers.get(dice.nextInt(controllers.size())), 1);

                assertThat(movesIn(place))
                        .as("seed %d, step %d", seed, step)
                        .containsExactlyInAnyOrderElementsOf(controllers.stream()
                                .map(each -> each.view().journal().played().size())
                                .toList());
            }
        }
    }

    @Test
    void resumedGameReplacesItsAutosaveHoweverThatIsLaidOutAndASecondResumeGetsItsOwn() throws IOException {
        turn(controller(CAVE), 3);
        Path file = folder.resolve(CAVE.id() + ".json");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        GameController first = controller(latest());
        GameController second = controller(latest());

        turn(first, 10);
        assertThat(movesIn(folder)).containsExactly(13);
        turn(second, 1);
        assertThat(movesIn(folder)).containsExactly(4, 13);
    }

    @Test
    void everyGameThatIsDeclinedOrPlayedOverInOneCaveIsSetAside() throws IOException {
        turn(controller(CAVE), 21);
        GameController declining = controller(CAVE);
        declining.offer(latest());
        declining.apply(Input.Key.NEW_CAVE);
        turn(declining, 5);
        GameController playingOver = controller(CAVE);
        autosavers.get(playingOver).noteOffer(latest());

        turn(playingOver, 1);

        assertThat(movesIn(folder)).containsExactly(1);
        assertThat(movesIn(folder.resolve("set-aside"))).containsExactly(5, 21);
    }

    @Test
    void gamesPastTheLatestTwentyAreSetAside() throws IOException {
        for (int moves = 1; moves <= 22; moves++) {
            Match match = Matches.dealt("textbook", moves);
            turn(controller(match), moves);
            assertThat(folder.resolve(match.id() + ".json").toFile().setLastModified(1_000L * moves))
                    .isTrue();
        }

        assertThat(movesIn(folder)).hasSize(20).startsWith(3);
        assertThat(movesIn(folder.resolve("set-aside"))).containsExactly(1, 2);
    }

    @Test
    void damagedAutosaveIsLeftAloneAndCostsNoOther() throws IOException {
        Path damaged = Files.writeString(folder.resolve(CAVE.id() + ".json"), "{");

        turn(controller(CAVE), 2);

        assertThat(damaged.toFile().setLastModified(Long.MAX_VALUE / 1_000_000)).isTrue();
        assertThat(latest().journal().played().size()).isEqualTo(2);
        assertThat(notes).singleElement().asString().startsWith(damaged.toString());
        assertThat(damaged).hasContent("{");
    }

    @Test
    void autosaveThatFailedIsTriedAgain() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("autosaves"));
        GameController controller = controller(CAVE, obstacle, Optional.empty());
        turn(controller, 2);
        assertThat(autosavers.get(controller).warnings())
                .singleElement()
                .asString()
                .startsWith("cannot keep the game");

        Files.delete(obstacle);

        assertThat(autosavers.get(controller).warnings()).isEmpty();
        assertThat(movesIn(obstacle)).containsExactly(2);
    }

    @Test
    void namedSaveThatAnotherProcessHasWrittenIsLeftToIt() throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        GameController first = controller(CAVE, folder, Optional.of(own.resolve("game.json")));
        GameController second = controller(CAVE, folder, Optional.of(own.resolve("game.json")));

        turn(first, 20);
        turn(second, 1);
        turn(first, 1);
        turn(second, 1);

        assertThat(movesIn(own)).containsExactly(2, 21);
        assertThat(autosavers.get(first).warnings()).isEmpty();
        assertThat(autosavers.get(second).warnings()).singleElement().asString().endsWith("game.2.json");
    }

    @Test
    void finishedGameInANamedSaveIsSetAsideWhenTheNextOneBegins() throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        GameController controller = controller(CAVE, folder, Optional.of(own.resolve("game.json")));
        turn(controller, 3);
        controller.apply(new Input.Order(List.of(Command.CLIMB)));
        controller.apply(Input.Key.NEW_CAVE);

        turn(controller, 1);
        turn(controller, 1);

        assertThat(movesIn(own)).containsExactly(2);
        assertThat(movesIn(folder.resolve("set-aside"))).containsExactly(4);
    }

    @Test
    void unplayedPuzzleThatANamedSaveReplacesIsSetAside() throws IOException {
        Path file = folder.resolve("puzzle.json");
        SaveFile.write(Matches.drawn(Matches.CAVE), file);
        String puzzle = Files.readString(file);

        controller(CAVE, folder, Optional.of(file));

        assertThat(folder.resolve("set-aside/EXAMPLE.json")).hasContent(puzzle);
    }

    @Test
    void gameThatIsLeftForAnotherIsNeverLost() throws IOException {
        SaveDirectory directory = new SaveDirectory(folder);
        Match daily = Matches.dealt("standard", 7);
        NamedSave own = new NamedSave(folder.resolve("own.save"), directory);
        try (Autosaver autosaver = Autosaver.of(Optional.of(directory), Optional.of(own))) {
            GameController controller = new GameController(daily, autosaver, Optional.empty());
            after(
                    controller,
                    Input.Key.ANSWER,
                    Input.Key.ENTER,
                    new Input.Load(Matches.dealt("classic", 6)),
                    Input.Key.ANSWER,
                    Input.Key.ENTER);

            assertThat(after(controller, new Input.Load(daily)).mode()).isEqualTo(GameViewState.Mode.OFFER);
            assertThat(after(controller, Input.Key.ENTER, Input.Key.NEW_CAVE, Input.Key.NEW_CAVE, Input.Key.REPLAY)
                            .journal()
                            .played()
                            .size())
                    .isZero();
            assertThat(directory.find(daily.id(), complaint -> {})).isEmpty();
            assertThat(folder.resolve("set-aside/" + daily.id() + ".json")).exists();
            assertThat(SaveFile.read(folder.resolve("own.save")).id()).isEqualTo(daily.id());
            assertThat(after(controller, Input.Key.UNDO).journal().played().size())
                    .isOne();
        }
        assertThat(directory.find(daily.id(), complaint -> {})).isPresent();
    }

    private static GameViewState after(GameController controller, Input... inputs) {
        List.of(inputs).forEach(controller::apply);
        return controller.view();
    }

    private GameController controller(Match match) {
        return controller(match, folder, Optional.empty());
    }

    private GameController controller(Match match, Path place, Optional<Path> file) {
        SaveDirectory directory = new SaveDirectory(place);
        Optional<NamedSave> own = file.map(path -> new NamedSave(path, directory));
        own.ifPresent(save -> save.begin(match, notes::add));
        Autosaver autosaver = Autosaver.of(Optional.of(directory), own);
        GameController controller = new GameController(match, autosaver, Optional.empty());
        autosavers.put(controller, autosaver);
        return controller;
    }

    /** Turns left so many times, and waits until that is saved. */
    private void turn(GameController controller, int times) {
        Collections.nCopies(times, new Input.Order(List.of(Command.LEFT))).forEach(controller::apply);
        autosavers.get(controller).warnings();
    }

    private Match latest() {
        return new SaveDirectory(folder).latest(notes::add).orElseThrow();
    }

    private static List<Integer> movesIn(Path place) throws IOException {
        List<Integer> moves = new ArrayList<>();
        for (Path file : new SaveSlots(place).newestFirst()) {
            moves.add(SaveFile.read(file).journal().played().size());
        }
        Collections.sort(moves);
        return moves;
    }
}
