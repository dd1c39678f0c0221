package karst.app;

import static karst.app.InProcess.karst;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code karst arena --agent Bot.java}. */
@Timeout(120)
class ArenaJavaAgentTest {
    @TempDir
    Path folder;

    @Test
    void theExampleNeverDiesAndOftenWins() throws IOException {
        Path example = Project.ROOT.resolve("examples/agents/Cautious.java");

        ArenaRun run = ArenaRun.in(folder, "--rules=textbook", "--games=200", "--agent", example);

        assertThat(run.field("lost").asInt()).isZero();
        assertThat(run.field("meanScore").asDouble()).isGreaterThan(200);
    }

    @Test
    void chanceAndStaticsBelongToOneGame() throws IOException {
        new Coursework(folder).save("Count.java", "class Count { static int turns; }");
        Path bot = bot("""
                if (++Count.turns > 6) return Command.QUIT;
                return Math.random() < 0.5 ? Command.FORWARD : new java.util.Random().nextBoolean()
                        ? Command.LEFT : Command.SHOOT;
                """);

        ArenaRun alone = ArenaRun.in(folder, "--rules=textbook", "--games=6", "--agent", bot);

        assertThat(ArenaRun.in(folder, "--rules=textbook", "--games=6", "--agent", bot, "--threads=3"))
                .isEqualTo(alone);
        assertThat(alone.column("commands")).doesNotContain("1");
        alone.assertReplayedBy("--agent", bot);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "throw new IllegalStateException(\"a, \\033[2J\"); # it threw IllegalStateException in Bot.java:1",
                "return null; # its act method returned null",
                "return act(seen); # it threw StackOverflowError",
                "System.exit(3); # it called System.exit(3)",
                "try { System.exit(0); } catch (Throwable t) { return Command.QUIT; } # it called System.exit(0)",
                "while (seen != null) {} # it gave no answer within 0.5 s",
                "Thread.sleep(1_000_000); # it gave no answer within 0.5 s",
                "new java.util.concurrent.CompletableFuture<>().completeOnTimeout(1, 2, java.util.concurrent.TimeUnit"
                        + ".SECONDS).join(); # it gave no answer within 0.5 s",
                "while (seen != null) System.out.print(\"x\".repeat(99_999)); # it flooded its output",
                "while (seen != null) System.err.println(\"x\".repeat(99_999)); # it flooded its output"
            })
    void aFaultCostsOnlyItsOwnGame(String misdeed, String reason) throws Exception {
        Path bot = bot("if (seen.score() == 0) return Command.LEFT;" + " if (seen.senses().contains(Sense.STENCH)) { "
                + misdeed + " } return Command.CLIMB;");

        ArenaRun run = ArenaRun.in(
                folder, "--rules=textbook", "--games=3", ArenaRun.STENCH_FIRST, "--timeout=0.5", "--agent", bot);

        assertThat(run.column("status")).containsExactly("lost", "left", "left");
        assertThat(run.column("score")).containsExactly("-1001", "-2", "-2");
        assertThat(run.column("forfeit").get(0)).startsWith(reason);
        assertThat(run.outcome().err())
                .contains("karst: the agent forfeits game 0 (--id "
                        + run.column("id").get(0) + "): " + reason)
                .doesNotContain("\033");
        assertNoAgentThreads();
    }

    @Test
    void aGameThatNeverEndsIsForfeitedAndOnlyTheFirstFewAreTold() throws IOException {
        ArenaRun run = ArenaRun.in(folder, "--games=8", "--agent", bot("return Command.FORWARD;"));

        assertThat(run.column("commands")).containsOnly("1000");
        assertThat(run.column("forfeit")).allMatch(reason -> reason.contains("1000 commands; the last was refused"));
        assertThat(List.of(
                        run.field("lost").asInt(),
                        run.field("forfeits").asInt(),
                        run.field("meanScore").asInt()))
                .containsExactly(8, 8, -1000);
        assertThat(run.outcome().err()).hasLineCount(6).endsWith("-o FILE.csv gives the reason for each\n");
    }

    @Test
    void printingGoesToStderrAndIsCutShort() throws IOException {
        Path bot = bot("for (int i = 0; i < 150; i++) System.out.println(\"\\033[31m\"); return Command.QUIT;");

        ArenaRun run = ArenaRun.in(folder, "--games=3", "--agent", bot);

        assertThat(run.outcome().out()).hasLineCount(1);
        assertThat(run.field("quit").asInt()).isEqualTo(3);
        assertThat(run.outcome().err()).startsWith("\\u001b[31m\n").hasLineCount(201);
    }

    @Test
    void threadsThatItStartsEndWithItsGame() throws Exception {
        Path bot = bot("""
                new Thread(() -> { try { Thread.sleep(1_000_000); } catch (Exception e) {} }, "agent").start();
                return Command.QUIT;
                """);

        assertThat(ArenaRun.in(folder, "--games=3", "--agent", bot).column("status"))
                .containsOnly("quit");
        assertNoAgentThreads();
    }

    @Test
    void aConstructorThatThrowsForfeits() throws IOException {
        Path bot = type("class Bot implements Agent { static int n = 1 / 0;"
                + " public Command act(Percept p) { return null; } }");

        assertThat(ArenaRun.in(folder, "--games=2", "--agent", bot).column("forfeit"))
                .containsOnly("it threw ArithmeticException in Bot.java:1: / by zero");
    }

    @Test
    void compileErrorsAreJavacs() throws IOException {
        Path bot = bot("return 7;");

        Outcome outcome = karst("arena", "--agent", bot, "-o", folder.resolve("games.csv"));

        assertThat(outcome.err()).startsWith(bot + ":1: error: incompatible types");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("Bot.java");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "/* To do. */ # declares no class",
                "class Bot {} # does not implement karst.wumpus.Agent",
                "abstract class Bot implements Agent {} # is abstract",
                "record Bot(int n) implements Agent { public Command act(Percept p) { return null; } } # constructor"
            })
    void aClassThatCouldNeverPlayIsRefused(String text, String complaint) throws IOException {
        karst("arena", "--agent", type(text)).assertRefused(complaint);
    }

    private Path bot(String act) throws IOException {
        return type("public class Bot implements Agent { public Command act(Percept seen) { try { " + act
                + " } catch (RuntimeException e) { throw e; } catch (Exception e) { return null; } } }");
    }

    private Path type(String text) throws IOException {
        return new Coursework(folder).save("Bot.java", "import karst.wumpus.*; " + text);
    }

    private static void assertNoAgentThreads() throws Exception {
        eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .extracting(Thread::getName)
                .doesNotContain("agent"));
    }
}
