package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code karst run} from the finished jar. */
class RunIT {
    @TempDir
    Path folder;

    @Test
    void theJarAloneRunsAnExampleAsItsSourcesRun() throws Exception {
        Path jar = Files.copy(Project.JAR, folder.resolve("my karst.jar"));
        Path sources = Project.ROOT.resolve("examples/gridworld/chameleon");

        Outcome builtIn = Outcome.of(new ProcessBuilder(
                        Project.JAVA.toString(), "-jar", jar.toString(), "run", "chameleon", "--steps=25", "--seed=3")
                .directory(folder.toFile()));

        assertThat(builtIn.out()).contains("ChameleonCritter");
        assertThat(builtIn)
                .isEqualTo(Outcome.of(
                        new ProcessBuilder(Project.karst("run", sources.toString(), "--steps=25", "--seed=3"))));
    }

    @Test
    void aBareFileNameFindsItsNeighbours() throws Exception {
        new Coursework(folder).actor("throw new IllegalStateException(\"lost\");");

        Outcome outcome = Outcome.of(new ProcessBuilder(Project.karst("run", "Main.java", "--steps=1", "--seed=1"))
                .directory(folder.toFile()));

        assertThat(outcome)
                .isEqualTo(new Outcome(
                        1, "", "karst: step 1: Pupil at 2,3 threw IllegalStateException in Pupil.java:1: lost\n"));
    }

    @ParameterizedTest
    @CsvSource({"Pupil, step 1: Pupil at 2", "Main, main threw"})
    void aProgramThatFillsTheHeapIsNamed(String hoarder, String culprit) throws Exception {
        Coursework work = new Coursework(folder);
        work.type("Hoard", "class Hoard { static List<long[]> all = new LinkedList<>(); }");
        String hoard = "while (Hoard.all != null) Hoard.all.add(new long[100]);";
        Path main = hoarder.equals("Main") ? work.runner("Main", hoard) : work.actor(hoard);
        List<String> command = Project.karst("run", main.toString(), "--steps=1", "--seed=1");
        command.add(1, "-Xmx96m");

        Outcome outcome = Outcome.of(new ProcessBuilder(command));

        assertThat(outcome.err())
                .startsWith("karst: " + culprit)
                .contains("threw OutOfMemoryError in " + hoarder + ".java:1")
                .hasLineCount(1);
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void gridsThatAProgramHasDroppedAreFreedInAMap() throws Exception {
        Coursework work = new Coursework(folder);
        Path map = work.save("cave.txt", "####\n#..#\n####\n");
        Path main = work.runner("Main", """
                for (int i = 0; i < 500; i++) world.setGrid(new UnboundedGrid<>() { byte[] load = new byte[1 << 20]; });
                """);
        List<String> command = Project.karst("run", main.toString(), "--map=" + map, "--steps=1", "--seed=1");
        command.add(1, "-Xmx96m");

        assertThat(Outcome.of(new ProcessBuilder(command)).out()).contains("in a grid of 4x3");
    }

    @Test
    void asmIsRelocated() throws IOException {
        try (ZipFile jar = new ZipFile(Project.JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("karst/shaded/asm/ClassReader.class")
                    .noneMatch(name -> name.startsWith("org/objectweb/asm/"));
        }
    }

    @Test
    void aJavaWithoutACompilerGetsOneLine() throws Exception {
        List<String> command = Project.karst("run", "crab", "--steps=1");
        command.add(1, "--limit-modules=java.desktop,jdk.zipfs");

        Outcome.of(new ProcessBuilder(command)).assertRefused("has no compiler", "needs a JDK");
    }
}
