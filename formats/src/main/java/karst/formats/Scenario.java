package karst.formats;

import static karst.formats.FormatException.count;
import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import karst.maze.Cell;
import karst.maze.Maze;

/**
 * A Moving AI {@code .scen} file: queries on one map, each with the length of its shortest eight-move route. Immutable,
 * so threads may share it.
 */
public final class Scenario {
    private static final Pattern VERSION = Pattern.compile("version\\s.*", Pattern.CASE_INSENSITIVE);
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,10}");
    private static final Pattern LENGTH = Pattern.compile("[0-9]{1,30}([.,][0-9]*)?([eE][-+]?[0-9]{1,2})?");

    /** A line is a bucket, the map's name, and these. They are counted from the end, as a name may hold spaces. */
    private static final List<String> NUMBERS =
            List.of("width", "height", "start x", "start y", "goal x", "goal y", "length");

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
        try (TextFile file = TextFile.open(path)) {
            String line = file.nextContent();
            if (line != null && MovingAiMap.isHeader(line)) {
                throw file.error("this is a map, not a scenario file");
            }
            List<Query> queries = new ArrayList<>();
            for (; line != null; line = file.nextContent()) {
                if (!isVersion(line)) {
                    queries.add(query(line, map, file));
                }
            }
            if (queries.isEmpty()) {
                throw new FormatException(path, "the file has no queries");
            }
            return new Scenario(queries);
        }
    }

    /** Returns the queries in the order of the file. */
    public List<Query> queries() {
        return queries;
    }

    static boolean isVersion(String line) {
        return VERSION.matcher(line).matches();
    }

    private static Query query(String line, Maze map, TextFile file) throws FormatException {
        List<String> fields = List.of(SPACE.split(line, -1));
        if (fields.size() < NUMBERS.size() + 2) {
            throw file.error("the query has " + count(fields.size(), "field") + ", expected bucket, map, "
                    + String.join(", ", NUMBERS));
        }
        List<String> numbers = fields.subList(fields.size() - NUMBERS.size(), fields.size());
        long width = whole(numbers, 0, file);
        long height = whole(numbers, 1, file);
        if (width != map.getWidth() || height != map.getHeight()) {
            throw file.error("the query is for a map of " + width + "x" + height + ", but this map is " + map.getWidth()
                    + "x" + map.getHeight());
        }
        Cell start = cell(numbers, 2, map, file);
        Cell goal = cell(numbers, 4, map, file);
        if (!LENGTH.matcher(numbers.get(6)).matches()) {
            throw file.error("length " + quote(numbers.get(6)) + " is not a number of 0 or more");
        }
        double length = Double.parseDouble(numbers.get(6).replace(',', '.'));
        boolean noRoute = length == 0 && !start.equals(goal);
        return new Query(file.lineNumber(), start, goal, noRoute ? Double.POSITIVE_INFINITY : length);
    }

    private static Cell cell(List<String> numbers, int index, Maze map, TextFile file) throws FormatException {
        int col = below(map.getWidth(), numbers, index, file);
        int row = below(map.getHeight(), numbers, index + 1, file);
        return new Cell(row, col);
    }

    private static int below(int side, List<String> numbers, int index, TextFile file) throws FormatException {
        long value = whole(numbers, index, file);
        if (value < 0 || value >= side) {
            throw file.error(NUMBERS.get(index) + " " + value + " is outside 0 to " + (side - 1));
        }
        return (int) value;
    }

    private static long whole(List<String> numbers, int index, TextFile file) throws FormatException {
        String text = numbers.get(index);
        if (!WHOLE.matcher(text).matches()) {
            throw file.error(NUMBERS.get(index) + " " + quote(text) + " is not a whole number");
        }
        return Long.parseLong(text);
    }
}
