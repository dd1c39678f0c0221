package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.app.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradingIT {
    private static final String PUPIL = "public class Pupil extends info.gridworld.actor.Actor {"
            + " static java.util.List<long[]> all = new java.util.LinkedList<>(); public void act() { ";

    @Test
    void fullHeapIsBlamedOnlyOnWhoFilledItAndLeavesNoScratch(@TempDir Path folder) throws Exception {
        Coursework work = new Coursework(folder);
        Path runner = work.runner("Runner", "world.add(new Location(2, 3), new Pupil());");
        // The first holds the heap for a while, so that the second is sure to find it full.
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
}
