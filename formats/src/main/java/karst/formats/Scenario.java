package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.formats.movingai.ScenarioReader;
import karst.maze.Cell;
import karst.maze.Maze;

/**
 * A Moving AI {@code .scen} file: queries on one map, each with the length of its shortest eight-move route. Immutable,
 * so threads may share it.
 */
public final class Scenario {
    private final List<Query> queries;

    /**
     * One query and its expected answer.
     *
     * @param line where it stands in the file, counted from 1
     * @param start where the route begins
     * @param goal where it ends
     * @param length as the file rounds it; infinite if the file says that there is no route
     */
    public record Query(int line, Cell start, Cell goal, double length) {

        /** Tells whether a route's cost is this length, within the rounding of the published files. */
        public boolean agreesWith(double cost) {
            return Double.isInfinite(length)
                    ? Double.isInfinite(cost)
                    : Math.abs(cost - length) <= 0.0051 + 0.00001 * length;
        }
    }

    private Scenario(List<Query> queries) {
        this.queries = List.copyOf(queries);
    }

    /**
     * Reads the queries for a map. The map's name in the file is ignored, since published files often have it wrong.
     * Time and memory follow the number of queries; of the map, only its size is looked at.
     *
     * @throws FormatException if the file is damaged, has no query, or is for a map of another size
     * @throws IOException if it cannot be read at all
     */
    public static Scenario read(Path path, Maze map) throws IOException {
        return new Scenario(FormatException.reading(path, source -> ScenarioReader.read(source, map, Query::new)));
    }

    /** Returns the queries in the order of the file. */
    public List<Query> queries() {
        return queries;
    }
}
