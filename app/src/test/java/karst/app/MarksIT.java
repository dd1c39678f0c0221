package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar by itself can run tests. */
class MarksIT {
    @Test
    void laterSubmissionsStartFromAClassDataArchive(@TempDir Path folder) throws Exception {
        Marking marking = new Marking(folder);
        marking.jupiter("StartTest", """
                class StartTest { @Test void isQuick() {
                    new Work();
                    var options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
                    assertTrue(options.toString().contains("SharedArchiveFile"));
                    assertTrue(System.getProperty("java.vm.info").contains("sharing"));
                } }""");
        for (int student = 0; student < 7; student++) {
            marking.save("class/s" + student + "/Work", "class Work {}");
        }

        Outcome outcome = Outcome.of(new ProcessBuilder(
                        Project.JAVA.toString(),
                        "-jar",
                        Project.JAR.toString(),
                        "run",
                        "--each=class",
                        "--tests=tests",
                        "--threads=1")
                .directory(folder.toFile()));

        assertThat(outcome.out()).as(outcome.err()).contains("s0,fails tests,", "s6,fine,");
    }
}
