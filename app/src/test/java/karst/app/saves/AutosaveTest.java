package karst.app.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import karst.app.game.Input;
import karst.app.game.Sitting;
import karst.app.testing.Matches;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.ui.save.Match;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several sittings on one shelf. They share nothing but its files, as processes do. */
class AutosaveTest {
    private static final Match CAVE = Matches.dealt("textbook", 6);

    @TempDir
    Path folder;

    private final List<Keeper> keepers = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    @AfterEach
    void closeKeepers() {
        keepers.forEach(Keeper::close);
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves", "ends", "gives up"})
    void longGameOutlivesWhateverAnotherSittingInItsCaveDoes(String deed) throws IOException {
        Sitting other = sitting(CAVE);
        turn(other, 1);
        turn(sitting(CAVE), 21);

        switch (deed) {
            case "moves" -> turn(other, 1);
            case "ends" -> other.apply(new Input.Order(List.of(Command.CLIMB)));
            default -> other.apply(Input.Key.REPLAY);
        }

        assertThat(other.lastWords()).isEmpty();
        assertThat(movesIn(folder)).isEqualTo(deed.equals("moves") ? List.of(2, 21) : List.of(21));
    }

    @Test
    void sittingsThatForkAndInterleaveEachHaveOneAutosave() throws IOException {
        for (int seed = 0; seed < 5; seed++) {
            Dice dice = new Dice(seed);
            Path place = folder.resolve("shelf" + seed);
            List<Sitting> sittings = new ArrayList<>();
            for (int step = 0; step < 30; step++) {
                if (step % 6 == 0) {
                    sittings.add(sitting(CAVE, place, Optional.empty()));
                    turn(sittings.get(sittings.size() - 1), 1);
                }
                turn(sittings.get(dice.nextInt(sittings.size())), 1);

                assertThat(movesIn(place))
                        .as("seed %d, step %d", seed, step)
                        .containsExactlyInAnyOrderElementsOf(sittings.stream()
                                .map(each -> each.session().journal().played().size())
                                .toList());
            }
        }
    }

    @Test
    void resumedGameReplacesItsAutosaveHoweverThatIsLaidOutAndASecondResumeGetsItsOwn() throws IOException {
        turn(sitting(CAVE), 3);
        Path file = folder.resolve(CAVE.id() + ".json");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        Sitting first = sitting(latest());
        Sitting second = sitting(latest());

        turn(first, 10);
        assertThat(movesIn(folder)).containsExactly(13);
        turn(second, 1);
        assertThat(movesIn(folder)).containsExactly(4, 13);
    }

    @Test
    void everyGameThatIsDeclinedOrPlayedOverInOneCaveIsSetAside() throws IOException {
        turn(sitting(CAVE), 21);
        Sitting declining = sitting(CAVE);
        declining.offer(latest());
        declining.apply(Input.Key.NEW_CAVE);
        turn(declining, 5);
        Sitting playingOver = sitting(CAVE);
        playingOver.mention(latest());

        turn(playingOver, 1);

        assertThat(movesIn(folder)).containsExactly(1);
        assertThat(movesIn(folder.resolve("set-aside"))).containsExactly(5, 21);
    }

    @Test
    void gamesPastTheLatestTwentyAreSetAside() throws IOException {
        for (int moves = 1; moves <= 22; moves++) {
            Match match = Matches.dealt("textbook", moves);
            turn(sitting(match), moves);
            assertThat(folder.resolve(match.id() + ".json").toFile().setLastModified(1_000L * moves))
                    .isTrue();
        }

        assertThat(movesIn(folder)).hasSize(20).startsWith(3);
        assertThat(movesIn(folder.resolve("set-aside"))).containsExactly(1, 2);
    }

    @Test
    void damagedAutosaveIsLeftAloneAndCostsNoOther() throws IOException {
        Path damaged = Files.writeString(folder.resolve(CAVE.id() + ".json"), "{");

        turn(sitting(CAVE), 2);

        assertThat(damaged.toFile().setLastModified(Long.MAX_VALUE / 1_000_000)).isTrue();
        assertThat(latest().journal().played().size()).isEqualTo(2);
        assertThat(notes).singleElement().asString().startsWith(damaged.toString());
        assertThat(damaged).hasContent("{");
    }

    @Test
    void autosaveThatFailedIsTriedAgain() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("shelf"));
        Sitting sitting = sitting(CAVE, obstacle, Optional.empty());
        turn(sitting, 2);
        assertThat(sitting.lastWords()).singleElement().asString().startsWith("cannot keep the game");

        Files.delete(obstacle);

        assertThat(sitting.lastWords()).isEmpty();
        assertThat(movesIn(obstacle)).containsExactly(2);
    }

    @Test
    void namedSaveThatAnotherSittingHasWrittenIsLeftToIt() throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        Sitting first = sitting(CAVE, folder, Optional.of(own.resolve("game.json")));
        Sitting second = sitting(CAVE, folder, Optional.of(own.resolve("game.json")));

        turn(first, 20);
        turn(second, 1);
        turn(first, 1);
        turn(second, 1);

        assertThat(movesIn(own)).containsExactly(2, 21);
        assertThat(first.lastWords()).isEmpty();
        assertThat(second.lastWords()).singleElement().asString().endsWith("game.2.json");
    }

    @Test
    void finishedGameInANamedSaveIsSetAsideWhenTheNextOneBegins() throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        Sitting sitting = sitting(CAVE, folder, Optional.of(own.resolve("game.json")));
        turn(sitting, 3);
        sitting.apply(new Input.Order(List.of(Command.CLIMB)));
        sitting.apply(Input.Key.NEW_CAVE);

        turn(sitting, 1);
        turn(sitting, 1);

        assertThat(movesIn(own)).containsExactly(2);
        assertThat(movesIn(folder.resolve("set-aside"))).containsExactly(4);
    }

    @Test
    void unplayedPuzzleThatANamedSaveReplacesIsSetAside() throws IOException {
        Path file = folder.resolve("puzzle.json");
        SaveFile.write(Matches.drawn(Matches.CAVE), file);
        String puzzle = Files.readString(file);

        sitting(CAVE, folder, Optional.of(file));

        assertThat(folder.resolve("set-aside/EXAMPLE.json")).hasContent(puzzle);
    }

    private Sitting sitting(Match match) {
        return sitting(match, folder, Optional.empty());
    }

    private Sitting sitting(Match match, Path place, Optional<Path> file) {
        Shelf shelf = new Shelf(place);
        Optional<NamedSave> own = file.map(path -> new NamedSave(path, shelf));
        own.ifPresent(save -> save.begin(match, notes::add));
        Keeper keeper = Keeper.of(Optional.of(shelf), own);
        keepers.add(keeper);
        return new Sitting(match, keeper, Optional.empty());
    }

    /** Turns left so many times, and waits until that is saved. */
    private static void turn(Sitting sitting, int times) {
        Collections.nCopies(times, new Input.Order(List.of(Command.LEFT))).forEach(sitting::apply);
        sitting.lastWords();
    }

    private Match latest() {
        return new Shelf(folder).latest(notes::add).orElseThrow();
    }

    private static List<Integer> movesIn(Path place) throws IOException {
        List<Integer> moves = new ArrayList<>();
        for (Path file : new SaveFolder(place).newestFirst()) {
            moves.add(SaveFile.read(file).journal().played().size());
        }
        Collections.sort(moves);
        return moves;
    }
}
