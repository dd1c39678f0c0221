package karst.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeping and sharing games, from one start of the jar to the next. */
class PlayIT {
    @TempDir
    Path folder;

    @Test
    void gameThatIsKilledMidwayIsOfferedAtTheNextStartUntilItIsOver() throws Exception {
        Process first =
                karst("--rules", "textbook", "--seed", "1", "--ui", "lines").start();
        try (BufferedReader answers = first.inputReader(UTF_8)) {
            first.outputWriter(UTF_8).append("left\n").flush();
            assertThat(answers.lines().anyMatch(line -> line.contains("facing north")))
                    .isTrue();
            first.destroy();
            first.waitFor();
        }

        Outcome second = play("resume\nclimb\n", "--ui", "lines");

        assertThat(second.err()).contains("after 1 move; type resume");
        assertThat(second.out()).containsSubsequence("facing north", "You climb out", "Score: -2.");
        play("", "--resume", "--ui", "lines").assertRefused("no game was left unfinished");
    }

    @Test
    void sameCaveOpenTwiceKeepsBothGames() throws Exception {
        Process idle = karst("--seed", "6", "--ui", "lines").start();
        try (BufferedReader answers = idle.inputReader(UTF_8)) {
            assertThat(answers.lines().anyMatch(line -> line.contains("room 3,3")))
                    .isTrue();
            idle.outputWriter(UTF_8).append("north\n").flush();
            eventually(() ->
                    assertThat(folder.resolve("karst/unfinished/S1-6E.json")).exists());
            play("resume\n" + "south\nnorth\n".repeat(10), "--seed", "6", "--ui", "lines");
            idle.outputWriter(UTF_8).append("south\n").close();
            assertThat(idle.waitFor()).isZero();
        }

        assertThat(play("resume\nshoot north\n", "--ui", "lines").err()).contains("after 2 moves");
        assertThat(play("", "--ui", "lines").err()).contains("after 21 moves");
    }

    @Test
    void savedGameLoadsAndIsFilmed() throws Exception {
        Outcome played =
                play("", "--rules", "classic", "--seed", "6", "--agent", "logic", "--ui", "json", "--save", "g.json");
        Outcome loaded = play("", "--load", "g.json", "--ui", "json");

        assertThat(played.out()).endsWith(loaded.out());
        assertThat(loaded.out()).contains("\"status\":\"won\"").hasLineCount(1);
        assertThat(play("", "--load", "g.json", "-o", "g.gif")).isEqualTo(new Outcome(0, "", ""));
        try (ImageInputStream film =
                ImageIO.createImageInputStream(folder.resolve("g.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(film).next();
            reader.setInput(film);
            assertThat(reader.getNumImages(true))
                    .isGreaterThan((int) played.out().lines().count());
        }
    }

    @Test
    void damagedSaveIsNotSavedOver() throws Exception {
        Path save = Files.writeString(folder.resolve("old.json"), "{\"format\":\"karst-wumpus-save\",\"version\":9}");

        play("", "--save", "old.json", "--ui", "lines").assertRefused("old.json", "newer Karst", "left as it is");

        assertThat(save).content().endsWith("9}");
    }

    @Test
    void gameThatASaveReplacesIsSetAside() throws Exception {
        play("move north\n", "--seed", "6", "--save", "g.json", "--ui", "json");
        assertThat(play("", "--load", "g.json", "--save", "g.json", "--ui", "json")
                        .err())
                .isEmpty();

        String told =
                play("", "--seed", "9", "--save", "g.json", "--ui", "json").err();

        String aside = told.replaceFirst("karst: g.json held another game, which is now ", "")
                .strip();
        assertThat(play("", "--load", aside, "--ui", "json").out()).contains("\"score\":-1");
    }

    @Test
    void idOfAMapNeedsThatMapHoweverItWasSaved() throws Exception {
        String map = Files.readString(Project.ROOT.resolve("examples/cavern.txt"));
        Files.writeString(folder.resolve("a.txt"), map);
        Files.writeString(folder.resolve("crlf.txt"), map.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("other.txt"), map.replaceFirst("\\.", "#"));
        Outcome drawn = play("hint\n", "--map", "a.txt", "--pits", "3", "--ui", "json");
        String id = drawn.err().replaceFirst("(?s).*--id ", "").strip();

        assertThat(play("hint\n", "--id", id.toLowerCase(Locale.ROOT), "--map", "crlf.txt", "--ui", "json")
                        .out())
                .isEqualTo(drawn.out());
        play("", "--id", id, "--ui", "json").assertRefused("needs that file");
        assertThat(play("", "--id", id, "--map", "other.txt", "--ui", "json").err())
                .contains("another cave");
    }

    @Test
    void dailyCaveIsSeededByTheDateInUtcWhateverTheZone() throws Exception {
        ProcessBuilder faraway = karst("--daily", "--ui", "json");
        faraway.environment().put("TZ", LocalTime.now(ZoneOffset.UTC).getHour() < 12 ? "Etc/GMT+12" : "Etc/GMT-14");
        String before = LocalDate.now(ZoneOffset.UTC).format(DateTimeFormatter.BASIC_ISO_DATE);

        String told = Outcome.of(faraway).err();

        assertThat(told).containsAnyOf(before, LocalDate.now(ZoneOffset.UTC).format(DateTimeFormatter.BASIC_ISO_DATE));
    }

    @Test
    void edgeListKeepsItsNumbersOrLendsItsNames() throws Exception {
        Files.writeString(folder.resolve("ring.csv"), "10,20\n20,30\n30,10\n30,10\n");
        Files.writeString(folder.resolve("named.csv"), "from,to\n\"<b>\u001b[2J\",Pool\n");
        String[] bare = {"--pits", "0", "--bats", "0", "--seed", "1"};

        assertThat(play("", with(bare, "--cave", "ring.csv", "--directed", "--ui", "json"))
                        .out())
                .containsPattern("\"roomNumber\":[123]0,\"exits\":\\[[123]0]");
        assertThat(play("move 1\nmove 2\n", with(bare, "--cave", "named.csv", "--ui", "lines"))
                        .out())
                .containsPattern("room 1 \\(<b>\\\\u001b\\[2J\\)|room 2 \\(Pool\\)")
                .doesNotContain("\u001b");
    }

    /** No system has a locale xx_XX. The name ends in a backslash, a digit, a quote and a line feed. */
    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(
            strings = {
                "LANG=xx_XX.UTF-8 \"$@\" --save \"$name/game.json\"",
                "LC_ALL=C XDG_STATE_HOME=$PWD/$name \"$@\"",
                "cd \"$name\"; LANG=xx_XX.UTF-8 \"$@\" --save game.json"
            })
    void jarUsesANameWithAnAccentInALocaleThatCannotSpellIt(String line) throws Exception {
        String script = """
                unset LC_ALL LC_CTYPE
                top=$PWD
                name=$(printf '\\303\\251 \\\\1"\\n.')
                name=${name%%.}
                mkdir "$name"
                echo north | { %s; }
                status=$?
                cd "$top"
                find "$name" -name '*.json' -exec cat {} + >saved
                rm -r "$name"
                exit $status
                """.formatted(line);
        ProcessBuilder builder = karst("--seed", "6", "--ui", "lines");
        builder.command().addAll(0, List.of("sh", "-c", script, "sh"));

        Outcome outcome = Outcome.of(builder);

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.status()).isZero();
        assertThat(folder.resolve("saved")).content().contains("move north");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void refusalSpellsAnAccentInThePlainLocale() throws Exception {
        ProcessBuilder builder = karst("--ui", "json");
        builder.command().addAll(0, List.of("sh", "-c", "LC_ALL=C exec \"$@\" --load $(printf '\\303\\251')", "sh"));

        Outcome.of(builder).assertRefused("é");
    }

    @Test
    void impossibleFileNameIsRefusedInOneLine() {
        InProcess.karst("play", "--load", "a\0b").assertRefused("--load", "is not a file's name");
        InProcess.karst("info", "a\0b").assertRefused("is not a file's name");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void relativeStateFolderIsIgnored() throws Exception {
        ProcessBuilder builder = karst("--seed", "6", "--ui", "lines")
                .redirectInput(
                        Files.writeString(folder.resolve("typed"), "north\n").toFile());
        builder.environment().put("XDG_STATE_HOME", "relative");
        builder.environment().put("HOME", folder.toString());

        Outcome.of(builder);

        assertThat(folder.resolve("relative")).doesNotExist();
        assertThat(folder.resolve(".local/state/karst/unfinished/S1-6E.json")).exists();
    }

    private static String[] with(String[] first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toArray(String[]::new);
    }

    private ProcessBuilder karst(String... args) {
        ProcessBuilder builder = new ProcessBuilder(Project.briefKarst(args)).directory(folder.toFile());
        builder.environment().put("XDG_STATE_HOME", folder.toString());
        return builder;
    }

    private Outcome play(String typed, String... args) throws Exception {
        return Outcome.of(karst(args)
                .redirectInput(Files.writeString(folder.resolve("typed"), typed).toFile()));
    }
}
