package karst.wumpus.desktop.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import karst.wumpus.Status;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.progress.CaveRecord;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.testing.Matches;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.ProgressText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileFileTest {
    @TempDir
    Path state;

    @Test
    void hintsAndTheMuteStayThroughARestart() {
        play(Input.Key.HINT, Input.Key.MUTE);

        GameViewState again = play();

        assertThat(again.match().conduct()).isEqualTo(new Conduct(0, 1, 0));
        assertThat(again.standing().profile().isMuted()).isTrue();
    }

    @Test
    void gamesThatAreOpenAtOnceLoseNothingOfEachOthers() {
        IntStream.range(0, 40)
                .parallel()
                .forEach(game -> directory()
                        .profile()
                        .change(before ->
                                before.withGame("cave-" + game, "pack", Conduct.CLEAN, Status.WON, Daily.FIRST_DAY)));

        assertThat(directory().profile().read().tallies()).containsEntry("pack", new Profile.Tally(40, 40, 40));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format":"karst-wumpus-profile","version":1,"muted":fal          | is damaged
            {"format":"karst-wumpus-profile","version":1,"tallies":[],"caves":3} | caves is not a list
            {"format":"karst-wumpus-profile","version":2}                        | saved by a newer Karst
            """)
    void aFileThatCannotBeReadIsToldAndLeftAlone(String text, String cause) throws IOException {
        Path file = Files.writeString(state.resolve("statistics.json"), text);

        assertThat(play().notice()).contains("No statistics are kept", cause);
        assertThat(play(Input.Key.HINT).match().conduct().hints()).isOne();
        assertThat(file).hasContent(text);
    }

    @Test
    void version1OpensWhole() throws IOException {
        Path file = Files.copy(
                Path.of("src/test/resources/saves/statistics-version-1.json"), state.resolve("statistics.json"));
        String stored = Files.readString(file);

        Standing standing = new Standing(directory().profile().read(), Daily.FIRST_DAY);
        List.of(true, false).forEach(muted -> directory().profile().change(before -> before.withMuted(muted)));

        assertThat(ProgressText.shareLine(standing, standing.nextDaily()))
                .contains("Wumpus daily 1: easy ★★☆, normal ☆☆☆");
        assertThat(file).content().isEqualToNormalizingNewlines(stored);
    }

    @Test
    void version1KeepsTheLessonsTheMuteAndEachTally() throws IOException {
        Files.copy(
                Path.of("src/test/resources/saves/statistics-version-1-lessons.json"),
                state.resolve("statistics.json"));

        Profile profile = directory().profile().read();

        assertThat(profile.isMuted()).isTrue();
        assertThat(profile.lessonsDone()).isOne();
        assertThat(profile.tallies())
                .containsOnlyKeys("pack", "standard")
                .containsEntry("pack", new Profile.Tally(1, 1, 0));
        assertThat(profile.recordOf("P1-D0-KAABFA"))
                .isEqualTo(new CaveRecord(new Conduct(0, 1, 0), Optional.of(2), true));
    }

    private GameViewState play(Input... inputs) {
        try (Autosaver autosaver = Autosaver.of(Optional.of(directory()), Optional.empty())) {
            GameController controller = new GameController(Matches.dealt("pack", 1), autosaver, Optional.empty());
            List.of(inputs).forEach(controller::apply);
            return controller.view();
        }
    }

    private SaveDirectory directory() {
        return new SaveDirectory(state.resolve("unfinished"));
    }
}
