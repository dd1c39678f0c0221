package karst.app;

import static java.nio.charset.StandardCharsets.UTF_8;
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

    @Test
    @EnabledOnOs(OS.LINUX)
    void nameThatThePlainLocaleCannotSpellIsRefusedWithTheRemedy() throws Exception {
        String script = "XDG_STATE_HOME=$(printf '\\303\\251') LC_ALL=C exec \"$@\"";
        ProcessBuilder builder = karst("--ui", "json");
        builder.command().addAll(0, List.of("sh", "-c", script, "sh"));

        Outcome.of(builder).assertRefused("cannot keep games in", "LC_ALL=C.UTF-8");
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
