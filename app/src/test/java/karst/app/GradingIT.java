package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.app.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradingIT {
    private static final String PUPIL = "public class Pupil extends info.gridworld.actor.Actor {"
            + " static java.util.List<long[]> all = new java.util.LinkedList<>(); public void act() { ";

    @Test
    void fullHeapIsBlamedOnlyOnWhoFilledItAndLeavesNoScratch(@TempDir Path folder) throws Exception {
        Coursework work = new Coursework(folder);
        Path runner = work.runner("Runner", "world.add(new Location(2, 3), new Pupil());");
        // The first would hold a full heap for a while, just as the second needs room.
        work.save(
                "class/a.java",
                PUPIL + "try { while (true) all.add(new long[100]); } finally {"
                        + " for (long t = System.nanoTime(); System.nanoTime() - t < 3e8; ) {} } } }");
        String modest = "new Error().printStackTrace(); for (long t = System.nanoTime(); System.nanoTime() - t < 6e8; )"
                + " { all.clear(); all.add(new long[500_000]); } } }";
        Files.write(folder.resolve("class/b.zip"), Zips.of("Pupil.java", PUPIL + modest));
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        List<String> command = Project.karst(
                "run", runner.toString(), "--each=" + folder.resolve("class"), "--steps=1", "--seed=1", "--threads=2");
        command.addAll(1, List.of("-Xmx64m", "-Djava.io.tmpdir=" + scratch));

        Outcome outcome = Outcome.of(new ProcessBuilder(command));

        assertThat(outcome.out()).contains("\na.java,exception,", "ran out of memory\nb.zip,fine,");
        assertThat(outcome.err()).isEqualTo("karst: 2 submissions: 1 fine, 1 exception\n");
        assertThat(scratch).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"timeout", "interrupt", "kill"})
    @DisabledOnOs(OS.WINDOWS)
    void submissionEndsWithAllItsChildren(String how, @TempDir Path folder) throws Exception {
        Coursework work = new Coursework(folder);
        Path runner = work.runner("Runner", "world.add(new Location(2, 3), new Pupil());");
        Path pids = folder.resolve("pids");
        work.save("class/a.java", PUPIL + """
                try {
                    long child = new ProcessBuilder("sleep", "600").inheritIO().start().pid();
                    java.nio.file.Files.writeString(
                            java.nio.file.Path.of("%s"), ProcessHandle.current().pid() + " " + child);
                } catch (java.io.IOException failure) { throw new Error(failure); }
                while (true) {} } }
                """.formatted(pids));
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        String timeout = how.equals("timeout") ? "--timeout=2" : "--timeout=600";
        List<String> command =
                Project.karst("run", runner.toString(), "--each=" + folder.resolve("class"), "--steps=1", timeout);
        command.add(1, "-Djava.io.tmpdir=" + scratch);

        Process karst = new ProcessBuilder(command).start();
        try {
            eventually(() -> assertThat(pids).content().contains(" "));
            switch (how) {
                case "interrupt" -> karst.destroy();
                case "kill" -> karst.destroyForcibly();
                default -> assertThat(karst.inputReader().lines()).anyMatch(row -> row.startsWith("a.java,timeout"));
            }
            karst.waitFor();
        } finally {
            karst.destroyForcibly();
        }

        for (String pid : Files.readString(pids).split(" ", -1)) {
            // A dead process that nobody has waited for is still listed, but has no command.
            eventually(() -> assertThat(ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(process -> process.info().command()))
                    .isEmpty());
        }
        if (!how.equals("kill")) {
            assertThat(scratch).isEmptyDirectory();
        }
    }
}
