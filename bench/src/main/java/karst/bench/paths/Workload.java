package karst.bench.paths;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.MapFile;
import karst.formats.Scenario;
import karst.formats.Scenario.Query;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;

/**
 * A map and the queries to time on it.
 *
 * @param grid what is searched
 * @param queries with their right answers
 * @param edits none, or for each query the cell that is toggled while it is asked
 */
public record Workload(SearchMap grid, List<Query> queries, List<Cell> edits) {
    static final int QUERIES = 100;

    Workload(SearchMap grid, List<Query> queries) {
        this(grid, queries, List.of());
    }

    /** Returns every map below a folder that has a scenario file beside it, by name. */
    public static List<Path> mapsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".map") && Files.exists(scenarioOf(file)))
                    .sorted(Comparator.comparing(Workload::nameOf, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        }
    }

    static String nameOf(Path map) {
        return map.getFileName().toString().replaceFirst("\\.map$", "");
    }

    /** Returns where a map's queries are. */
    public static Path scenarioOf(Path map) {
        return map.resolveSibling(map.getFileName() + ".scen");
    }

    /** Reads a map and evenly spaced rows of its scenario file, which runs from short routes to long ones. */
    public static Workload read(Path map) throws IOException {
        ChunkedMaze maze = MapFile.read(map).maze();
        List<Query> all = Scenario.read(scenarioOf(map), maze).queries();
        return new Workload(new SearchMap(maze, Moves.EIGHT, null), all).thinnedTo(QUERIES);
    }

    Workload thinnedTo(int most) {
        return new Workload(grid, evenlySpaced(queries, most), evenlySpaced(edits, most));
    }

    /** Cuts a list into at most so many equal stretches, and returns the middle of each. */
    static <T> List<T> evenlySpaced(List<T> all, int most) {
        int count = Math.min(most, all.size());
        return IntStream.range(0, count)
                .mapToObj(index -> all.get((int) ((2L * index + 1) * all.size() / (2L * count))))
                .toList();
    }

    /**
     * Answers every query.
     *
     * @throws IllegalStateException at the first wrong answer
     */
    void solveWith(Solver solver) {
        for (int index = 0; index < queries.size(); index++) {
            solve(index, solver);
        }
    }

    /** Answers one query, and leaves the maze as it was. */
    void solve(int index, Solver solver) {
        Query query = queries.get(index);
        double length = lengthOf(index, solver);
        if (!query.agreesWith(length)) {
            throw new IllegalStateException(solver.getClass().getSimpleName() + " walked " + length + " for " + query);
        }
    }

    /** Returns the same work, with a solver's answers taken as the right ones. */
    Workload answeredBy(Solver solver) {
        List<Query> answered = new ArrayList<>();
        for (int index = 0; index < queries.size(); index++) {
            Query query = queries.get(index);
            answered.add(new Query(query.line(), query.start(), query.goal(), lengthOf(index, solver)));
        }
        return new Workload(grid, answered, edits);
    }

    private double lengthOf(int index, Solver solver) {
        toggle(index);
        double length =
                solver.walk(queries.get(index).start(), queries.get(index).goal());
        toggle(index);
        return length;
    }

    private void toggle(int index) {
        if (!edits.isEmpty()) {
            Cell cell = edits.get(index);
            grid.maze().setCell(cell.row(), cell.col(), !grid.maze().isOpen(cell.row(), cell.col()));
        }
    }
}
