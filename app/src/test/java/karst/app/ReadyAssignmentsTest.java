package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Grades each of {@code examples/assignments} on its starter, and on its solution with one mistake at a time. The
 * solution itself passes every test, or {@code --expect} would refuse it.
 */
class ReadyAssignmentsTest {
    private static final Pattern HANDOUT_POINTS = Pattern.compile("(?m)\\| (\\d+) \\|$");

    @TempDir
    Path folder;

    private Path assignment = Project.ROOT;
    private final Map<String, Mark> expected = new TreeMap<>();

    /** Points, and words from the name of each test that fails; if there are no points, all do. */
    private record Mark(int points, List<String> failed) {}

    @Test
    void sparseMaze() throws IOException {
        set("sparse-maze");
        mistake("overflows", "(long) row * width", "row * width", 19, "too large for an int");
        mistake("keepsOldCells", "head.next = null;", "", 18, "clear forgets");
        mistake(
                "hoardsMemory",
                "public SparseMaze(int width, int height, boolean defaultValue) {",
                "boolean[][] cells; public SparseMaze(int width, int height, boolean defaultValue) {"
                        + " cells = new boolean[Math.max(0, height)][Math.max(0, width)];",
                14,
                "too large for an int",
                "fits in memory",
                "a node for each");
        mistake(
                "borrows",
                "private int storedCellCount;",
                "int storedCellCount; Maze all = new karst.maze.SparseMaze(1, 1);",
                0);

        assertMarks(20);
    }

    @Test
    void jumpingCritter() throws IOException {
        set("jumping-critter");
        mistake("ignoresWalls", "grid.isValid(location) && ", "", 14, "not valid");
        mistake("neverLeaves", "locations.isEmpty() ? null : ", "", 13, "leaves a full grid");
        mistake("takesTheFirst", "super.selectMoveLocation(locations)", "locations.get(0)", 12, "at random");
        mistake(
                "borrows",
                "if (grid.getNumRows() < 0",
                "karst.actors.GridWorldUtilities.getEmptyLocations(grid); if (grid.getNumRows() < 0",
                0);

        assertMarks(15);
    }

    @Test
    void dijkstra() throws IOException {
        set("dijkstra");
        mistake("walksBack", "Collections.reverse(path);", "", 17, "from the start to its end");
        mistake(
                "keepsTheFirstWay",
                "cost < costTo(neighbor)",
                "!costs.containsKey(neighbor)",
                10,
                "found later",
                "from the start to its end",
                "Random graphs");
        mistake(
                "borrows",
                "costs.put(start, 0.0);",
                "costs.put(start, graph.shortestPathsFrom(start).costTo(start));",
                0);

        assertMarks(20);
    }

    private void set(String name) throws IOException {
        assignment = Project.ROOT.resolve("examples/assignments").resolve(name);
        handIn("starter", "starter", "", "");
        expected.put("starter", new Mark(0, List.of()));
    }

    private void mistake(String student, String right, String wrong, int points, String... failed) throws IOException {
        assertThat(handIn(student, "solution", right, wrong))
                .as("the solution has %s", right)
                .isTrue();
        expected.put(student, new Mark(points, List.of(failed)));
    }

    /** Copies a folder of the assignment with one text replaced, and tells whether that changed anything. */
    private boolean handIn(String student, String source, String right, String wrong) throws IOException {
        Path work = Files.createDirectories(folder.resolve(student));
        boolean isChanged = false;
        try (Stream<Path> files = Files.list(assignment.resolve(source))) {
            for (Path file : files.toList()) {
                String text = Files.readString(file);
                isChanged |= text.contains(right);
                Files.writeString(work.resolve(file.getFileName()), text.replace(right, wrong));
            }
        }
        return isChanged;
    }

    private void assertMarks(int maxPoints) throws IOException {
        Outcome outcome = InProcess.karst(
                "run",
                "--each",
                folder,
                "--tests",
                assignment.resolve("tests"),
                "--expect",
                assignment.resolve("solution"),
                "--seed",
                1,
                "--timeout",
                120,
                "--format",
                "json");

        assertThat(outcome.status()).as(outcome.err()).isZero();
        String handout = Files.readString(assignment.resolve("README.md"));
        assertThat(HANDOUT_POINTS
                        .matcher(handout)
                        .results()
                        .mapToInt(cell -> Integer.parseInt(cell.group(1)))
                        .sum())
                .isEqualTo(maxPoints);
        assertThat(new ObjectMapper().readTree(outcome.out()).get("submissions"))
                .hasSize(expected.size())
                .allSatisfy(row -> assertMark(row, maxPoints));
    }

    private void assertMark(JsonNode row, int maxPoints) {
        String student = row.get("submission").asText();
        Mark mark = expected.get(student);
        List<String> failed = StreamSupport.stream(row.get("tests").spliterator(), false)
                .filter(test -> !test.get("passed").asBoolean())
                .map(test -> test.get("name").asText())
                .toList();

        assertThat(row.get("result").asText()).as(student).isEqualTo("fails tests");
        assertThat(row.get("points").asInt()).as(student).isEqualTo(mark.points);
        assertThat(row.get("maxPoints").asInt()).isEqualTo(maxPoints);
        assertThat(mark.failed).allMatch(words -> failed.stream().anyMatch(name -> name.contains(words)));
    }
}
