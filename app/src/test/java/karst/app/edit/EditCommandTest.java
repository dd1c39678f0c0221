package karst.app.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.cli.Commands;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditCommandTest {
    @TempDir
    private Path folder;

    @Test
    void refusesAFileThatCouldNeverBeSaved() {
        assertThat(refusal(folder.resolve("nowhere/level.txt").toString())).contains("there is no folder");
        assertThat(refusal(folder.resolve("level.svg").toString())).contains("must end in .karst");
    }

    @Test
    void refusesANewFileInAReadOnlyFolder() {
        assumeTrue(folder.toFile().setWritable(false) && !Files.isWritable(folder), "this user may write anywhere");

        assertThat(refusal(folder.resolve("level.txt").toString())).contains("is read-only");
    }

    @Test
    void refusesASizeForAMapThatHasOne() {
        assertThat(refusal(Project.ROOT.resolve("examples/cavern.txt").toString(), "--size", "9x9"))
                .contains("goes without --size");
    }

    @Test
    void refusesInOneLineWithoutADisplay() throws Exception {
        Process process = new ProcessBuilder(
                        Project.JAVA.toString(),
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Alone.class.getName())
                .start();

        assertThat(process.errorReader().lines().filter(line -> !line.contains("Picked up")))
                .singleElement()
                .asString()
                .startsWith("karst: a window needs a display");
        assertThat(process.waitFor()).isEqualTo(Commands.REFUSED);
    }

    private static String refusal(String... args) {
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);
        assertThat(Commands.run(new EditCommand(), List.of(args), out, out)).isEqualTo(Commands.REFUSED);
        return messages.toString();
    }

    /** Runs the command in a Java of its own. */
    static final class Alone {
        private Alone() {}

        public static void main(String[] args) {
            Commands.runAndExit(new EditCommand(), List.of(args));
        }
    }
}
