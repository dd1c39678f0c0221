package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.app.testing.ShellBot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code karst arena} from the finished jar. */
class ArenaIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesNoProcessAndNoFile(String signal) throws Exception {
        ShellBot bot = new ShellBot(folder);
        String agent = bot.script("trap '' INT TERM HUP; linger");
        Path printed = folder.resolve("printed");
        ProcessBuilder builder = new ProcessBuilder(Project.karst(
                "arena",
                "--seed=1",
                "--games=2",
                "--threads=2",
                "--timeout=600",
                "-o=a.csv",
                "--agent-command",
                agent));
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process karst = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        try {
            eventually(() -> assertThat(bot.survivors()).hasSize(4));
            Outcome.of(new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + karst.pid()));
            // A job in the background of a script is born deaf to INT, and so are its children.
            if (!karst.waitFor(3, TimeUnit.SECONDS)) {
                karst.destroy();
            }
            assertThat(karst.waitFor(45, TimeUnit.SECONDS)).isTrue();
        } finally {
            karst.destroy();
        }

        eventually(() -> assertThat(bot.survivors()).isEmpty());
        assertThat(Files.readString(printed)).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("my bot.sh", "pids", "printed");
    }

    @Test
    void anAgentThatFillsTheHeapForfeitsOnlyThatGame() throws Exception {
        Path bot = new Coursework(folder).save("Hoarder.java", """
                import karst.wumpus.*;
                public class Hoarder implements Agent {
                    static java.util.List<long[]> all = new java.util.LinkedList<>();
                    public Command act(Percept seen) {
                        while (seen.senses().contains(Sense.STENCH)) all.add(new long[100]);
                        all.add(new long[2_000_000]);
                        return Command.CLIMB;
                    }
                }
                """);
        List<String> command = Project.karst(
                "arena", "--rules=textbook", ArenaRun.STENCH_FIRST, "--games=10", "--threads=2", "--agent=" + bot);
        command.add(1, "-Xmx256m");

        Outcome outcome = Outcome.of(new ProcessBuilder(command));

        assertThat(outcome.err()).contains("it filled Java's heap").hasLineCount(1);
        assertThat(outcome.out()).contains("Forfeited   1 ", "Left        9 ");
    }

    @Test
    void manyGamesThatFillTheHeapCostNoOther() throws Exception {
        assertThat(reportOn("while (true) all.add(new long[128]);"))
                .contains("Forfeited")
                .isEqualTo(reportOn("throw new IllegalStateException();"));
    }

    /** Returns the report on an agent that does something as it is made, in about one game of 25. */
    private String reportOn(String mistake) throws Exception {
        Path bot = new Coursework(folder).save("Hoarder.java", """
                import karst.wumpus.*;
                public class Hoarder implements Agent {
                    static java.util.List<long[]> all = new java.util.LinkedList<>();
                    Hoarder() { if (Math.random() < 0.04) %s }
                    public Command act(Percept seen) { return Command.CLIMB; }
                }
                """.formatted(mistake));
        List<String> command = Project.briefKarst(
                "arena", "--rules=textbook", "--seed=1", "--games=200", "--threads=4", "--agent=" + bot);
        command.addAll(1, List.of("-Xmx48m", "-XX:+UseSerialGC"));
        return Outcome.of(new ProcessBuilder(command)).out();
    }
}
