package karst.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.MapFile;
import karst.formats.Scenario;
import karst.formats.Scenario.Query;
import karst.maze.ChunkedMaze;

/** A map and the queries to time on it. */
record Workload(ChunkedMaze maze, List<Query> queries) {
    static final int QUERIES = 200;

    /** Returns every map below a folder that has a scenario file beside it, by name. */
    static List<Path> mapsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".map") && Files.exists(scenarioOf(file)))
                    .sorted(Comparator.comparing(Workload::nameOf, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        }
    }

    static String nameOf(Path map) {
        return map.getFileName().toString().replaceFirst("\\.map$", "");
    }

    static Path scenarioOf(Path map) {
        return map.resolveSibling(map.getFileName() + ".scen");
    }

    /** Reads a map and evenly spaced rows of its scenario file, which runs from short routes to long ones. */
    static Workload read(Path map) throws IOException {
        ChunkedMaze maze = MapFile.read(map).maze();
        List<Query> all = Scenario.read(scenarioOf(map), maze).queries();
        int count = Math.min(QUERIES, all.size());
        return new Workload(
                maze,
                IntStream.range(0, count)
                        .mapToObj(index -> all.get((int) ((long) index * all.size() / count)))
                        .toList());
    }

    /**
     * Answers every query.
     *
     * @throws IllegalStateException at the first wrong answer
     */
    void solveWith(Solver solver) {
        for (Query query : queries) {
            double length = solver.walk(query.start(), query.goal());
            if (!query.agreesWith(length)) {
                throw new IllegalStateException(
                        solver.getClass().getSimpleName() + " walked " + length + " for " + query);
            }
        }
    }
}
