package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that one submission does may change another's row, or the teacher's files. */
class GradingIsolationTest {
    @TempDir
    Path folder;

    private Coursework work;

    @BeforeEach
    void setTheTask() throws IOException {
        work = new Coursework(folder);
        work.runner("Runner", "world.add(new Location(5, 5), new Pupil());");
    }

    @Test
    void filesAndLocaleAreEachSubmissionsOwn() throws IOException {
        String right = """
                Path score = Path.of("score.txt");
                Files.writeString(score, "" + (Integer.parseInt(Files.readString(score)) + 1));
                int angle = Integer.parseInt(Files.readString(Path.of("data/angle.txt")));
                setDirection(angle * Integer.parseInt(Files.readString(score)));
                Double.parseDouble(String.format("%.1f", 0.5));
                if (Stream.of("class", "solution", "Runner.java").map(Path::of).anyMatch(Files::exists)) turn();
                """;
        Path score = work.save("score.txt", "1");
        work.save("data/angle.txt", "45");
        pupil("solution/Pupil", right);
        pupil("class/a", "new FileWriter(\"score.txt\").write(\"left open\"); new File(\"data/angle.txt\").delete();");
        pupil("class/b", right);
        pupil("class/c", "Locale.setDefault(Locale.GERMANY);");
        pupil("class/d", right);

        Outcome outcome = grade("--expect", folder.resolve("solution"), "--threads", 1);

        assertThat(rows(outcome))
                .map(row -> row.split(",", -1)[1])
                .containsExactly("differs", "fine", "differs", "fine");
        assertThat(score).hasContent("1");
        assertThat(folder.resolve("data/angle.txt")).exists();
    }

    @Test
    void nothingThatIsPrintedOrWrittenReachesTheRows() throws IOException {
        pupil("class/a", """
                byte[] noise = new byte[1 << 20];
                new Random().nextBytes(noise);
                new FileOutputStream(FileDescriptor.out).write(noise);
                new FileOutputStream(FileDescriptor.err).write(noise);
                ((PrintStream) System.class.getField("out").get(null)).println("z.java,fine");
                new Error().printStackTrace();
                new FileInputStream(FileDescriptor.in).read();
                if (turn == 2) { new FileOutputStream(FileDescriptor.out).close(); System.in.close(); }
                """);
        pupil("class/b", "Thread.currentThread().interrupt();");
        pupil(
                "class/c",
                "if (turn == 2) Runtime.class.getMethod(\"halt\", int.class).invoke(Runtime.getRuntime(), 0);");
        pupil("class/d", "new FileReader(new File(\"none.txt\").getAbsolutePath());");

        Outcome outcome = grade();

        assertThat(rows(outcome).subList(0, 3))
                .containsExactly(
                        "a.java,fine,,,,,,",
                        "b.java,fine,,,,,,",
                        "c.java,exception,2,,,,,step 2: the program ended its JVM with status 0");
        assertThat(rows(outcome).get(3)).contains("FileNotFoundException: none.txt");
        assertThat(outcome.err()).isEqualTo("karst: 4 submissions: 2 fine, 2 exception\n");
    }

    @Test
    void endlessLoopsAndRecursionGetTheSameLinesOnAnyNumberOfThreads() throws IOException {
        pupil("class/a", """
                int rounds = 0;
                while (turn == 2) {
                    for (int side = 0; side < 8; side++) {
                        turn();
                    }
                    rounds = next(rounds);
                } } finally {} }
                int next(int rounds) { try { for (int i = 0; i < 9; i++) rounds++; return rounds;
                """);
        pupil("class/b", """
                ping(); } finally {} }
                void ping() { toString(); pong(); }
                void pong() { try { hashCode(); ping();
                """);
        pupil("class/c", "\n\nThread.sleep(Long.MAX_VALUE);");
        pupil("class/d", "");

        Outcome many = grade("--timeout", 1, "--threads", 200);

        assertThat(rows(many))
                .satisfiesExactly(
                        row -> assertThat(row).contains("timeout,2,", "Pupil is still running in Pupil.java:2 after"),
                        row -> assertThat(row).contains("Pupil threw StackOverflowError in Pupil.java:2: its calls"),
                        row -> assertThat(row).contains("timeout,1,", "Pupil is still running in Pupil.java:3 after"),
                        row -> assertThat(row).isEqualTo("d.java,fine,,,,,,"));
        assertThat(grade("--timeout", 1, "--threads", 1)).isEqualTo(many);
    }

    @Test
    void heapIsCappedForEachAndASourceThatBreaksTheCompilerFailsAlone() throws IOException {
        StringBuilder constants = new StringBuilder("final String s0 = \"0123456789abcdef\";");
        for (int level = 1; level < 27; level++) {
            constants.append("final String s%d = s%d + s%<d;".formatted(level, level - 1));
        }
        pupil("class/a", constants.toString());
        pupil("class/b", "if (turn == 2) setDirection(new byte[100 << 20].length);");

        assertThat(rows(grade("--threads", 1, "--heap", 64)))
                .containsExactly(
                        "a.java,compile error,,,,,,the compiler ran out of memory",
                        "b.java,exception,2,,,,,step 2: the program ran out of memory");
        pupil("class/a", "");
        assertThat(rows(grade("--threads", 1))).containsExactly("a.java,fine,,,,,,", "b.java,fine,,,,,,");
    }

    private void pupil(String file, String act) throws IOException {
        work.type(
                file,
                "import java.io.*; import java.nio.file.*; import java.util.stream.*; public class Pupil extends Bug {"
                        + " int turn; public void act() { turn++; try { " + act
                        + " } catch (Exception failure) { throw new RuntimeException(failure); } } }");
    }

    private Outcome grade(Object... options) {
        Stream<Object> usual = Stream.of(
                "run", folder.resolve("Runner.java"), "--each", folder.resolve("class"), "--steps", 2, "--seed", 1);
        return InProcess.karst(Stream.concat(usual, Arrays.stream(options)).toArray());
    }

    private static List<String> rows(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out().lines().skip(1).toList();
    }
}
