package karst.formats.movingai;

import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;
import karst.maze.Cell;
import karst.maze.Maze;

/** Reads a Moving AI {@code .scen} file, and checks that its queries fit a map. */
public final class ScenarioReader {
    private static final Pattern VERSION = Pattern.compile("version\\s.*", Pattern.CASE_INSENSITIVE);
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,10}");
    private static final Pattern LENGTH = Pattern.compile("[0-9]{1,30}([.,][0-9]*)?([eE][-+]?[0-9]{1,2})?");

    /** A line is a bucket, the map's name, and these. They are counted from the end, as a name may hold spaces. */
    private static final List<String> NUMBERS =
            List.of("width", "height", "start x", "start y", "goal x", "goal y", "length");

    /** A query, its two cells, and its place in a list that grows. */
    private static final int BYTES_PER_QUERY = 100;

    /** Far more than the spaces in any map's name make. */
    private static final int MOST_FIELDS = 1_000;

    private final LineReader file;
    private final Maze map;

    /** Makes the caller's value for the query on a line. The length is infinite if there is no route. */
    @FunctionalInterface
    public interface QueryFactory<Q> {
        Q create(int line, Cell start, Cell goal, double length);
    }

    private ScenarioReader(LineReader file, Maze map) {
        this.file = file;
        this.map = map;
    }

    /** Tells whether a line is the one with which a scenario file begins. */
    public static boolean isVersion(String line) {
        return VERSION.matcher(line).matches();
    }

    /** Returns the queries in the order of the file. There is at least one. */
    public static <Q> List<Q> read(InputFile source, Maze map, QueryFactory<Q> factory) throws IOException {
        try (LineReader file = source.lines()) {
            String line = file.nextNonBlank();
            if (line != null && MovingAiFormat.isHeader(line)) {
                throw file.error("this is a map, not a scenario file");
            }
            ScenarioReader reader = new ScenarioReader(file, map);
            List<Q> queries = new ArrayList<>();
            for (; line != null; line = file.nextNonBlank()) {
                if (!isVersion(line)) {
                    FileLimits.checkKept((long) queries.size() * BYTES_PER_QUERY, source, file.lineNumber());
                    queries.add(reader.query(line, factory));
                }
            }
            if (queries.isEmpty()) {
                throw source.error("the file has no queries");
            }
            return queries;
        }
    }

    private <Q> Q query(String line, QueryFactory<Q> factory) throws InvalidFileException {
        List<String> fields = List.of(SPACE.split(line, MOST_FIELDS + 1));
        if (fields.size() > MOST_FIELDS) {
            throw file.error("the query has over " + MOST_FIELDS + " fields, expected bucket, map, "
                    + String.join(", ", NUMBERS));
        }
        if (fields.size() < NUMBERS.size() + 2) {
            throw file.error("the query has " + counted(fields.size(), "field") + ", expected bucket, map, "
                    + String.join(", ", NUMBERS));
        }
        List<String> numbers = fields.subList(fields.size() - NUMBERS.size(), fields.size());
        long width = whole(numbers, 0);
        long height = whole(numbers, 1);
        if (width != map.getWidth() || height != map.getHeight()) {
            throw file.error("the query is for a map of " + width + "x" + height + ", but this map is " + map.getWidth()
                    + "x" + map.getHeight());
        }
        Cell start = cell(numbers, 2);
        Cell goal = cell(numbers, 4);
        if (!LENGTH.matcher(numbers.get(6)).matches()) {
            throw file.error("length " + quote(numbers.get(6)) + " is not a number of 0 or more");
        }
        double length = Double.parseDouble(numbers.get(6).replace(',', '.'));
        boolean noRoute = length == 0 && !start.equals(goal);
        return factory.create(file.lineNumber(), start, goal, noRoute ? Double.POSITIVE_INFINITY : length);
    }

    private Cell cell(List<String> numbers, int index) throws InvalidFileException {
        int col = below(map.getWidth(), numbers, index);
        int row = below(map.getHeight(), numbers, index + 1);
        return new Cell(row, col);
    }

    private int below(int side, List<String> numbers, int index) throws InvalidFileException {
        long value = whole(numbers, index);
        if (value < 0 || value >= side) {
            throw file.error(NUMBERS.get(index) + " " + value + " is outside 0 to " + (side - 1));
        }
        return (int) value;
    }

    private long whole(List<String> numbers, int index) throws InvalidFileException {
        String text = numbers.get(index);
        if (!WHOLE.matcher(text).matches()) {
            throw file.error(NUMBERS.get(index) + " " + quote(text) + " is not a whole number");
        }
        return Long.parseLong(text);
    }
}
