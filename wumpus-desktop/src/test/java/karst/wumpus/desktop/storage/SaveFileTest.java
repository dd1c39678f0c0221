package karst.wumpus.desktop.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.generate.Dice;
import karst.text.Refusal;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.deal.RandomAgent;
import karst.wumpus.engine.Journal;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFileTest {
    private static final Path SAMPLES = Path.of("src/test/resources/saves");

    @TempDir
    Path folder;

    /** These files are as players have them. Never change one: add another for a new version. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version-1-classic.json  | room 6   | 1 | 1 | -3
            version-1-descent.json  | room 2,2 | 0 | 1 | 1970
            version-1-lesson.json   | room 0,0 | 1 | 2 | 0
            version-1-pack.json     | room 3,4 | 1 | 2 | -1001
            version-1-standard.json | room 3,3 | 1 | 1 | -1035
            version-1-textbook.json | room 3,1 | 1 | 0 | -18
            """)
    void gameSavedByAnEarlierReleaseOpensWhole(String file, String room, int undone, int marks, long score)
            throws IOException {
        Journal journal = SaveFile.read(SAMPLES.resolve(file)).journal();

        assertThat(journal.state().percept().toString()).startsWith("playing in " + room + ",");
        assertThat(journal.undone().size()).isEqualTo(undone);
        assertThat(journal.marks()).hasSize(marks);
        assertThat(journal.score()).isEqualTo(score);
    }

    @Test
    void savedLessonIsStillThatLessonWithBothKindsOfMark() throws IOException {
        Match match = SaveFile.read(SAMPLES.resolve("version-1-lesson.json"));

        assertThat(Lesson.of(match)).contains(Lesson.CLEAN_ROOMS);
        assertThat(match.journal().marks())
                .containsExactlyInAnyOrder(new Journal.Mark(0, 2, true), new Journal.Mark(0, 3, false));
        assertThat(match.conduct()).isEqualTo(new Conduct(0, 1, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "descent", "lesson", "pack", "standard", "textbook"})
    void sampleLosesNoFieldWhenItIsSavedAgain(String name) throws IOException {
        Path sample = SAMPLES.resolve("version-1-" + name + ".json");

        assertThat(fieldsOf(saved(SaveFile.read(sample)))).containsSubsequence(fieldsOf(sample));
    }

    private static List<String> fieldsOf(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.replaceFirst(",$", ""))
                .toList();
    }

    @Test
    void guessesAndHintsAreKeptAndThoseOfASaveWithoutThemAreWorkedOut() throws IOException {
        String text = Files.readString(SAMPLES.resolve("version-1-pack.json"));
        Path bare = Files.writeString(folder.resolve("bare.json"), text.replace("conduct", "unknown"));

        assertThat(SaveFile.read(saved(SaveFile.read(SAMPLES.resolve("version-1-pack.json"))))
                        .conduct())
                .isEqualTo(new Conduct(2, 1, 1));
        assertThat(SaveFile.read(bare).conduct()).isEqualTo(new Conduct(2, 0, 1));
    }

    @ParameterizedTest
    @MethodSource("karst.wumpus.deal.RuleBook#names")
    void loadedGameIsTheSavedOneAndPlaysOnAlike(String rules) throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Match match = Matches.dealt(rules, seed);
            Agent agent = new RandomAgent(seed);
            Journal journal =
                    blunder(match.journal().again(), agent).undo().undo().toggleMark(3, false);

            Journal loaded = SaveFile.read(saved(match.with(journal))).journal();

            assertThat(summaryOf(loaded)).isEqualTo(summaryOf(journal));
            assertThat(summaryOf(blunder(loaded.redo(), new RandomAgent(1))))
                    .isEqualTo(summaryOf(blunder(journal.redo(), new RandomAgent(1))));
        }
    }

    private static Journal blunder(Journal start, Agent agent) {
        Journal journal = start;
        for (int move = 0; move < 30; move++) {
            journal = journal.state().isOver()
                    ? journal.undo()
                    : journal.play(agent.act(journal.state().percept()));
        }
        return journal;
    }

    private static List<Object> summaryOf(Journal journal) {
        return List.of(
                journal.state().percept().toString(),
                journal.state().wumpus().room(),
                journal.played().since(0),
                journal.undone().since(0),
                journal.marks(),
                journal.score());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void saveThatWentThroughAnEditorReadsTheSame(String encoding) throws IOException {
        Path file = saved(Matches.classic());
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"), Charset.forName(encoding));

        assertThat(summaryOf(SaveFile.read(file).journal()))
                .isEqualTo(summaryOf(Matches.classic().journal()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "version" : 1   | "version" : 2        | was saved by a newer Karst
            "version" : 1,  | ``                   | version is missing
            karst-wumpus    | other                | is not a saved game
            "standard"      | "chess"              | rules that this Karst does not know
            "standard"      | "classic"            | levels[0].rooms is missing
            "standard"      | "textbook"           | levels[0] has a wall, which the textbook rules do not allow
            "EXAMPLE"         | "../x"               | id is not letters
            "2eaec"         | "2eaed"              | room 0,4 has a door with no other side
            "2eaec"         | "2eae"               | rows of different lengths
            "start" : [ 1   | "start" : [ 7        | levels[0].start[0] is not from 0 to 2
            [ 1, 3 ]        | [ 1, 4 ]             | start is not an empty room
            "arrows" : 1    | "arrows" : 1e9       | arrows is not a whole number
            "arrows" : 1    | "arrows" : 2         | levels[0] has more than one arrow
            "arrows"        | "gold":[0,0],"arrows" | levels[0] has gold
            [ 1, 4 ]        | [ 2, 0 ]             | levels[0] has two hazards in one room
            "move north"    | "move east"          | moves[0] cannot be played: there is no door to the east
            "move north"    | "quit"               | moves[0] is not a move
            "move north"    | "fly"                | moves[0] is not a command
            "score" : -1    | "score" : 999        | score is not what the moves come to
            "deaths"        | "score"              | its JSON is wrong at line
            """)
    void damageIsNamed(String from, String to, String message) throws IOException {
        Match match = Matches.drawn(Matches.CAVE);
        Path file = saved(match.with(match.journal().play(Command.move(Direction.NORTH))));
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));

        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "classic", "textbook"})
    void anyCutOrWrongByteIsRefusedOrStillAGame(String rules) throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLES.resolve("version-1-" + rules + ".json"));
        Dice dice = new Dice(1);
        Path file = folder.resolve("damaged.json");
        for (int attempt = 0; attempt < 400; attempt++) {
            byte[] bytes = Arrays.copyOf(whole, attempt % 4 == 0 ? 1 + dice.nextInt(whole.length - 2) : whole.length);
            bytes[dice.nextInt(bytes.length)] = (byte) (attempt % 2 == 0 ? dice.nextInt(256) : '0' + dice.nextInt(10));
            Files.write(file, bytes);
            try {
                GameController controller = new GameController(SaveFile.read(file));
                assertThat(bytes).hasSameSizeAs(whole);
                assertThat(controller.apply(Input.Key.HINT).hint()).isPresent();
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageStartingWith(file.toString());
            }
        }
    }

    @Test
    void saveThatIsWrittenByHandNeedsLittle() throws IOException {
        Path file = Files.writeString(folder.resolve("puzzle.json"), """
                {"format": "karst-wumpus-save", "version": 1, "id": "puzzle", "rules": "standard", "chance": "0",
                 "levels": [{"doors": ["2aa8"], "start": [0, 0], "wumpus": [0, 3], "arrows": 1}],
                 "undone": ["shoot east"]}
                """);

        assertThat(SaveFile.read(file).journal().redo().score()).isEqualTo(-1_001);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "pits": []                       | has no gold
            "gold": [0, 1], "bats": [[0, 1]] | has bats
            """)
    void textbookWorldThatIsNotTheBooksIsRefused(String fields, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("puzzle.json"), """
                {"format": "karst-wumpus-save", "version": 1, "id": "puzzle", "rules": "textbook", "chance": "0",
                 "levels": [{"doors": ["2aa8"], "start": [0, 0], "wumpus": [0, 3], "arrows": 1, %s}]}
                """.formatted(fields));

        assertThatThrownBy(() -> SaveFile.read(file)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"100, is not a saved game", "101, 'nests more than 100 deep, or has a value far too long'"})
    void nestingPastTheLimitIsNamed(int depth, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("deep.json"), "[".repeat(depth) + "]".repeat(depth));

        assertThatThrownBy(() -> SaveFile.read(file)).hasMessageEndingWith(message);
    }

    private Path saved(Match match) {
        Path file = folder.resolve("game.json");
        SaveFile.write(match, file);
        return file;
    }
}
