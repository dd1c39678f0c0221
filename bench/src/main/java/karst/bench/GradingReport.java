package karst.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the whole of {@code karst run --each} on a generated class, checks its rows, and prints the table. */
final class GradingReport {
    private static final int STUDENTS = 100;
    private static final int STEPS = 100;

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

    private static final Student RIGHT = new Student("", "fine");

    /** The class repeats these. */
    private static final List<Student> KINDS = Stream.concat(
                    Stream.of(
                            new Student("turn();", "differs"),
                            new Student("trun();", "compile error"),
                            new Student("turns /= turns;", "exception")),
                    Collections.nCopies(7, RIGHT).stream())
            .toList();

    private record Student(String mistake, String result) {}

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
            long began = System.nanoTime();
            List<String> results = grade(jar, folder);
            double seconds = (System.nanoTime() - began) / 1e9;
            if (!results.equals(students.stream().map(Student::result).toList())) {
                throw new IllegalStateException("wrong results: " + results);
            }
            out.println("| Submissions | Steps | Seconds |");
            out.println("|--:|--:|--:|");
            out.printf(Locale.ROOT, "| %d | %d | %.1f |%n", students.size(), STEPS, seconds);
        } finally {
            try (Stream<Path> all = Files.walk(folder)) {
                all.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }

    private static void writeClass(List<Student> students, Path folder) throws IOException {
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
    private static List<String> grade(Path jar, Path folder) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process karst = new ProcessBuilder(
                        java,
                        "-jar",
                        jar.toString(),
                        "run",
                        "Runner.java",
                        "--each=class",
                        "--expect=solution",
                        "--steps=" + STEPS,
                        "--seed=1")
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
