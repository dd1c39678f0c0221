package karst.app;

import static karst.app.InProcess.karst;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.app.testing.Project;
import karst.app.testing.ShellBot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code karst arena --agent-command}. Most of these agents turn left and climb out, which scores -2. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ArenaProcessAgentTest {
    @TempDir
    Path folder;

    private ShellBot bot;

    @BeforeEach
    void makeBot() {
        bot = new ShellBot(folder);
    }

    @AfterEach
    void noProcessIsLeft() throws Exception {
        eventually(() -> assertThat(bot.survivors()).isEmpty());
    }

    @Test
    void thePythonExampleWinsAndCanBeWatched() throws IOException {
        String command = "--agent-command=python3 '" + Project.ROOT.resolve("examples/agents/hunter.py") + "'";
        needPython();

        assertThat(ArenaRun.in(folder, "--games=30", "--threads=2", command)
                        .field("won")
                        .asInt())
                .isEqualTo(30);
        ArenaRun.in(folder, "--games=1", "--rules=descent", command).assertReplayedBy(command);
    }

    @Test
    void pythonNeedNotFlush() throws IOException {
        needPython();
        Path script = Files.writeString(folder.resolve("bot.py"), """
                import sys
                for line in sys.stdin:
                    if "playing" in line:
                        print("quit")
                """);

        assertThat(play("python3 '" + script + "'").column("status")).containsOnly("quit");
    }

    @Test
    void oneProcessPlaysAllOfAThreadsGamesAndSeesTheEndOfItsInput() throws IOException {
        ArenaRun run = play(bot.script("""
                while read -r line; do
                  echo "$line" >>seen
                  case $line in *playing*) echo CLIMB ;; esac
                done
                echo goodbye >&2
                """));

        assertThat(bot.started()).hasSize(1);
        assertThat(run.outcome().err()).isEqualTo("goodbye\n");
        assertThat(Files.readAllLines(folder.resolve("seen")))
                .hasSize(6)
                .allMatch(line -> line.startsWith("{\"protocol\":1,"))
                .noneMatch(line -> line.matches(".*\"(id|seed|hint)\".*"));
    }

    @Test
    void hintUndoAndNonsenseAreRefusedAtNoCost() throws IOException {
        ArenaRun run = play(bot.script("""
                while read -r line; do
                  for answer in hint undo '' 'move north'; do
                    echo "$answer"; read -r line; echo "$line" >>seen
                  done
                  printf 'climb\\r\\n'; read -r line
                done
                """));

        assertThat(run.column("score")).containsOnly("-1");
        assertThat(run.column("commands")).containsOnly("5");
        assertThat(Files.readAllLines(folder.resolve("seen")))
                .hasSize(12)
                .allMatch(line -> line.contains("\"score\":0,\"error\":\""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "exit 3 # it exited with status 3",
                "exit 0 # it exited with status 0",
                "kill -9 $$ # it exited with status 137",
                "exec >&-; linger # it closed its output",
                "linger # it gave no answer within 0.5 s; does it end each line, and flush it?",
                "printf climb; linger # it gave no answer within 0.5 s",
                "exec yes climb # it flooded its output, instead",
                "exec yes noise >&2 # it flooded its output with more than",
                "exec cat /dev/zero # it wrote a line of more than 4096 characters",
                "printf \"hmm\\nclimb\\n\"; continue # it answered one line with several",
                "while echo hmm; do read -r line; done # the game had not ended after 1000 commands"
            })
    void aFaultCostsOnlyItsOwnGame(String misdeed, String reason) throws IOException {
        ArenaRun run = play(turnAndClimb(misdeed, ":"));

        assertThat(run.column("score")).containsExactly("-1001", "-2", "-2");
        assertThat(run.column("status")).containsExactly("lost", "left", "left");
        assertThat(run.column("forfeit").get(0)).startsWith(reason);
        assertThat(run.outcome().err()).contains("forfeits game 0", reason);
        assertThat(run.outcome().err().length()).isLessThan(5_000);
    }

    @Test
    void anAgentThatNeverReadsForfeits() throws IOException {
        ArenaRun run = play(bot.script("echo left; linger"), "--games=1");

        assertThat(run.column("forfeit").get(0)).startsWith("it gave no answer");
    }

    @Test
    void aFullPipeDoesNotHoldUpTheRun() throws IOException {
        ArenaRun run = play(bot.script("while echo left; do sleep 0.001; done"), "--games=1");

        assertThat(run.column("forfeit").get(0)).matches("it does not read its input|it answered one line with.*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo forward", "sleep 0.05; echo forward", "exec yes forward", "exit 0", "exit 1"})
    void whatItDoesAfterTheLastLineSpoilsNoGame(String afterwards) throws IOException {
        ArenaRun run = play(turnAndClimb(":", afterwards));

        assertThat(run.column("score")).containsExactly("-2", "-2", "-2");
        assertThat(run.outcome().err().lines()).hasSize(afterwards.startsWith("exit") ? 0 : 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "printf 'forward\\nforward\\n'",
                "exit 0",
                "exit 1",
                "kill -9 $$",
                "linger",
                "exec >&-; linger",
                "exec yes",
                "read -r line; echo left; exit 1"
            })
    void aGameThatTheOneBeforeHasSpoiltIsPlayedAgain(String afterwards) throws IOException {
        String onlyAfterTheSecond = "games=$games+; [ $games != ++ ] || { sleep 0.1; " + afterwards + "; }";

        assertThat(play(turnAndClimb(":", onlyAfterTheSecond)).column("score")).containsExactly("-2", "-2", "-2");
    }

    @Test
    void rowsOfAProgramThatCrashesLateAreTheSameOnAnyNumberOfThreads() throws IOException {
        String command = turnAndClimb("exit 3", "games=$games+; [ $games != ++ ] || { sleep 0.1; exit 1; }");
        ArenaRun alone = play(command, "--games=12");

        assertThat(alone.column("forfeit")).containsOnly("", "it exited with status 3");
        for (int threads : new int[] {2, 5}) {
            assertThat(play(command, "--games=12", "--threads=" + threads).csv())
                    .isEqualTo(alone.csv());
        }
    }

    @Test
    void aProgramThatStallsAfterEveryGameIsSoonRestartedForEach() throws IOException {
        ArenaRun run = play(bot.script("read -r line; echo climb; linger"), "--games=5");

        assertThat(run.column("score")).containsOnly("-1");
        assertThat(run.outcome().err()).contains("restarted for each game").hasLineCount(1);
    }

    @Test
    void oneStrayLineFromAProgramThatThinksSpoilsNoGame() throws IOException {
        ArenaRun run = play(bot.script("""
                while read -r line; do
                  case $line in
                    *playing*) sleep 0.02; echo climb ;;
                    *) games=$games+; [ $games != ++ ] || { sleep 0.15; echo left; } ;;
                  esac
                done
                """));

        assertThat(run.column("score")).containsExactly("-1", "-1", "-1");
    }

    @Test
    void aByteOrderMarkIsNoPartOfACommand() throws IOException {
        String script = "read -r line; printf '\\357\\273\\277climb\\r\\n'; read -r line";

        assertThat(play(bot.script(script), "--games=1").column("status")).containsExactly("left");
    }

    @Test
    void aSlowStartIsAllowedFor() throws IOException {
        ArenaRun run = play(bot.script("sleep 0.7; read -r line; echo climb; read -r line"), "--games=1");

        assertThat(run.column("status")).containsExactly("left");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit 1", "linger"})
    @EnabledOnOs(OS.LINUX)
    void orphansThatHoldItsPipesEndWithIt(String misdeed) throws IOException {
        ArenaRun run = play(turnAndClimb("(linger &); sleep 0.05; " + misdeed, ":"));

        assertThat(run.column("status")).containsExactly("lost", "left", "left");
    }

    @Test
    void aProgramThatCannotBeRunIsRefused() throws IOException {
        Path plain = Files.writeString(folder.resolve("bot.py"), "");

        karst("arena", "--agent-command=no-such-program x").assertRefused("is not a program on the PATH");
        karst("arena", "--agent-command='" + plain + "'").assertRefused("is a file, but no program");
        karst("play", "--seed=1", "--agent-command=no-such-program").assertRefused("is not a program");
    }

    @Test
    void aWatchedAgentForfeitsAsInTheArena() throws IOException {
        String command = bot.script("while read -r line; do echo hint; done");

        assertThat(karst("play", "--seed=1", "--ui=lines", "--agent-command", command)
                        .out())
                .contains("is a loss: the game had not ended after 1000 commands", "The agent leaves the cave.");
    }

    private String turnAndClimb(String inAStench, String afterTheLastLine) throws IOException {
        return bot.script("""
                while read -r line; do
                  case $line in
                    *playing*'"score":0'*) echo left ;;
                    *playing*stench*) %s; echo climb ;;
                    *playing*) echo climb ;;
                    *) %s ;;
                  esac
                done
                """.formatted(inAStench, afterTheLastLine));
    }

    private ArenaRun play(String command, String... options) throws IOException {
        Stream<String> usual = Stream.of(
                "--rules=textbook", ArenaRun.STENCH_FIRST, "--games=3", "--timeout=0.5", "--agent-command", command);
        return ArenaRun.in(folder, Stream.concat(usual, Stream.of(options)).toArray());
    }

    private static void needPython() {
        List<String> folders = List.of(System.getenv("PATH").split(":"));
        Project.needs(folders.stream().anyMatch(each -> Files.isExecutable(Path.of(each, "python3"))), "python3");
    }
}
