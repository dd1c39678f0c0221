package karst.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the whole of {@code karst run --each} on a generated class, by a runner and by tests. It checks the rows, and
 * prints the table.
 */
final class GradingReport {
    private static final int STUDENTS = 100;
    private static final int STEPS = 100;
    private static final int TESTS = 10;
    private static final Path PROCESS_STATUS = Path.of("/proc/self/stat");

    private static final String RUNNER = """
            import info.gridworld.actor.*;

            public class Runner {
                public static void main(String[] args) {
                    ActorWorld world = new ActorWorld();
                    for (int count = 0; count < 5; count++) {
                        world.add(new Walker());
                        world.add(new Rock());
                    }
                    world.add(new Critter());
                    world.show();
                }
            }
            """;

    private static final String WALKER = """
            public class Walker extends info.gridworld.actor.Bug {
                private int turns;

                public void act() {
                    %s
                    if (++turns %% 3 == 0) {
                        turn();
                    }
                    super.act();
                }
            }
            """;

    /** A walker turns by itself in every third step, and does not reach the edge. */
    private static final String TEST = """
                @Test
                void after%1$dSteps() {
                    ActorWorld world = new ActorWorld(new UnboundedGrid<>());
                    Walker walker = new Walker();
                    world.add(new Location(0, 0), walker);
                    for (int step = 0; step < %1$d; step++) {
                        world.step();
                    }
                    assertEquals(%1$d / 3 * 45, walker.getDirection());
                }
            """;

    private static final String TEST_CLASS = """
            import static org.junit.jupiter.api.Assertions.assertEquals;

            import info.gridworld.actor.*;
            import info.gridworld.grid.*;
            import org.junit.jupiter.api.Test;

            class WalkerTest {
            %s}
            """;

    private static final Student RIGHT = new Student("", "fine", "fine");

    /** The class repeats these. */
    private static final List<Student> KINDS = Stream.concat(
                    Stream.of(
                            new Student("turn();", "differs", "fails tests"),
                            new Student("trun();", "compile error", "compile error"),
                            new Student("turns /= turns;", "exception", "fails tests")),
                    Collections.nCopies(7, RIGHT).stream())
            .toList();

    private record Student(String mistake, String byRunner, String byTests) {}

    private GradingReport() {}

    /** Takes Karst's jar from the property {@code karst.jar}. */
    static void print(boolean brief, PrintWriter out) throws IOException, InterruptedException {
        Path jar =
                Path.of(System.getProperty("karst.jar", "app/target/karst.jar")).toAbsolutePath();
        if (!Files.exists(jar)) {
            out.println("Grading is not timed, since " + jar + " has not been built.");
            return;
        }
        List<Student> students = IntStream.range(0, brief ? 2 : STUDENTS)
                .mapToObj(index -> KINDS.get(index % KINDS.size()))
                .toList();
        Path folder = Files.createTempDirectory("karst-bench");
        try {
            writeClass(students, folder);
            out.println("| Submissions | Graded by | Seconds | CPU seconds each |");
            out.println("|--:|---|--:|--:|");
            List<String> byRunner = students.stream().map(Student::byRunner).toList();
            time(STEPS + " steps", List.of("Runner.java", "--steps=" + STEPS), byRunner, jar, folder, out);
            List<String> byTests = students.stream().map(Student::byTests).toList();
            time(TESTS + " tests", List.of("--tests=tests"), byTests, jar, folder, out);
        } finally {
            try (Stream<Path> all = Files.walk(folder)) {
                all.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }

    private static void time(
            String name, List<String> options, List<String> expected, Path jar, Path folder, PrintWriter out)
            throws IOException, InterruptedException {
        double cpuBefore = cpuSecondsOfChildren();
        long began = System.nanoTime();
        List<String> results = grade(jar, options, folder);
        double seconds = (System.nanoTime() - began) / 1e9;
        double cpuEach = (cpuSecondsOfChildren() - cpuBefore) / expected.size();
        if (!results.equals(expected)) {
            throw new IllegalStateException("wrong results: " + results);
        }
        String cpu = Double.isNaN(cpuEach) ? "-" : String.format(Locale.ROOT, "%.2f", cpuEach);
        out.printf(Locale.ROOT, "| %d | %s | %.1f | %s |%n", expected.size(), name, seconds, cpu);
    }

    /** Returns the CPU time of all descendants that have ended; or NaN on a system other than Linux. */
    private static double cpuSecondsOfChildren() throws IOException {
        if (!Files.exists(PROCESS_STATUS)) {
            return Double.NaN;
        }
        // After the command's name, cutime and cstime are the 14th and 15th fields, in hundredths of a second.
        String[] fields =
                Files.readString(PROCESS_STATUS).replaceFirst(".*\\) ", "").split(" ", -1);
        return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / 100.0;
    }

    private static void writeClass(List<Student> students, Path folder) throws IOException {
        String tests = IntStream.rangeClosed(1, TESTS).mapToObj(TEST::formatted).collect(joining());
        Files.writeString(
                Files.createDirectory(folder.resolve("tests")).resolve("WalkerTest.java"), TEST_CLASS.formatted(tests));
        Files.writeString(folder.resolve("Runner.java"), RUNNER);
        writeWalker(RIGHT, folder.resolve("solution"));
        for (int index = 0; index < students.size(); index++) {
            writeWalker(students.get(index), folder.resolve(String.format(Locale.ROOT, "class/%03d", index)));
        }
    }

    private static void writeWalker(Student student, Path folder) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("Walker.java"), WALKER.formatted(student.mistake));
    }

    /** Returns the result in each row. */
    private static List<String> grade(Path jar, List<String> options, Path folder)
            throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-jar", jar.toString(), "run"));
        command.addAll(options);
        command.addAll(List.of("--each=class", "--expect=solution", "--seed=1"));
        Process karst = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(Redirect.INHERIT)
                .start();
        List<String> results = karst.inputReader(UTF_8)
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1)[1])
                .toList();
        karst.waitFor();
        return results;
    }
}
