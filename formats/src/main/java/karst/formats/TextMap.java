package karst.formats;

import static karst.formats.FormatException.count;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/**
 * Plain text maps: a line for each row, in which {@code #} is a wall and {@code .} or a space is open. So are the marks
 * that {@code karst path} draws a route with, and digits, which are the cost of entering.
 *
 * <p>Spaces at the end of a line may be cells, or strays that nobody can see. They are strays if the map draws its
 * floor with dots or digits alone and is a rectangle without them. Otherwise they are cells, as far as every row has
 * them. A tab is never a cell.
 */
final class TextMap implements MapReader, MapWriter {
    private static final Legend LEGEND =
            new Legend(". \u00A0SG*0123456789", "#", "# is a wall, . or a space is open, and a digit is a cost");

    /** Takes the place of a row that is in the maze, so that the map is never in memory twice. */
    private static final Row USED = new Row(0, 0, 0, new BitSet(), "");

    /** Any text that is no other format is taken for this one, whose complaints then name the first odd character. */
    @Override
    public boolean recognises(Source source) {
        return source.isText();
    }

    @Override
    public MapFile read(Source source, ReadOptions options) throws IOException {
        boolean scenario = Scenario.isVersion(source.firstLine());
        try (TextFile file = source.lines()) {
            Drawing drawing = new Drawing(file);
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                if (scenario && !line.isBlank()) {
                    throw file.error("this is a scenario file, not a map");
                }
                drawing.add(line);
            }
            return drawing.toMap();
        }
    }

    @Override
    public String extension() {
        return ".txt";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws FormatException {
        Limits.checkWritable(maze, maze.getWidth() + 1L, path);
    }

    @Override
    public void write(MapFile map, OutputStream out) throws IOException {
        if (map.costs().isPresent()) {
            TextCosts.write(map.maze(), map.costs().get(), out);
        } else {
            TextRows.write(map.maze(), '.', '#', "", out);
        }
    }

    @Override
    public Optional<String> lossOfCosts(ChunkedMaze maze, CostMap costs) {
        return TextCosts.areExact(maze, costs)
                ? Optional.empty()
                : Optional.of("the exact costs (each is rounded to a digit, and an infinite one is a wall)");
    }

    /**
     * A line of the file, whose first {@code inked} characters are all but its trailing white space. Its text is kept,
     * as {@code text}, only if it holds a cost or a mark.
     */
    private record Row(int line, int length, int inked, BitSet walls, String text) {}

    /** The lines read so far. */
    private static final class Drawing {
        private final TextFile file;
        private final List<Row> rows = new ArrayList<>();

        /** By character: whether any line has it before its trailing white space. */
        private final boolean[] seen = new boolean[LEGEND.open().chars().max().orElseThrow() + 1];

        Drawing(TextFile file) {
            this.file = file;
        }

        void add(String line) throws FormatException {
            String inked = line.stripTrailing();
            BitSet walls = LEGEND.wallsIn(inked, file);
            boolean hasTerrain = false;
            for (int col = 0; col < inked.length(); col++) {
                seen[inked.charAt(col)] = true;
                hasTerrain |= TextCosts.isTerrain(inked.charAt(col));
            }
            int tab = line.indexOf('\t', inked.length());
            rows.add(new Row(
                    rows.size() + 1,
                    tab < 0 ? line.length() : tab,
                    inked.length(),
                    walls,
                    hasTerrain || Marks.areIn(inked) ? inked : ""));
        }

        MapFile toMap() throws FormatException {
            int widest = rows.stream().mapToInt(Row::inked).max().orElse(0);
            if (widest == 0) {
                throw new FormatException(file.path(), "the file is empty");
            }
            checkIsNoTable();
            boolean dotted = (seen['.'] || symbols().anyMatch(TextCosts::isDigit))
                    && !seen[' ']
                    && rows.stream().allMatch(row -> row.inked() == 0 || row.inked() == widest);
            List<Row> body = withoutMargins(widest);
            int width = Math.min(widthOf(body), dotted ? widest : Integer.MAX_VALUE);
            ChunkedMaze maze = new ChunkedMaze(width, body.size());
            CostMap costs = new CostMap(width, body.size());
            Marks marks = new Marks();
            for (int row = 0; row < body.size(); row++) {
                Row cells = body.set(row, USED);
                Walls.build(maze, row, 0, cells.walls());
                TextCosts.read(cells.text(), row, costs);
                marks.read(cells.text(), row);
            }
            return MapFile.of(maze).withMarks(marks).withCosts(symbols().anyMatch(TextCosts::isTerrain) ? costs : null);
        }

        private IntStream symbols() {
            return IntStream.range(0, seen.length).filter(symbol -> seen[symbol]);
        }

        /** Refuses numbers that were most likely not meant as a drawing, rather than misread them in silence. */
        private void checkIsNoTable() throws FormatException {
            if (seen['0'] && seen['1'] && symbols().allMatch(symbol -> "01 ".indexOf(symbol) >= 0)) {
                throw new FormatException(
                        file.path(),
                        "a map of only 0 and 1 may mean walls or costs; for walls put commas between the cells,"
                                + " and for costs write . for 1");
            }
            if (seen[' '] && symbols().allMatch(symbol -> symbol == ' ' || TextCosts.isDigit(symbol))) {
                throw new FormatException(
                        file.path(),
                        "the spaces among these digits may be cells or gaps; take them out, or write . for each");
            }
        }

        /** Drops the blank lines above and below the map: those too short to be a row of open cells. */
        private List<Row> withoutMargins(int shortestRow) {
            int first = 0;
            int end = rows.size();
            while (isMargin(rows.get(first), shortestRow)) {
                first++;
            }
            while (isMargin(rows.get(end - 1), shortestRow)) {
                end--;
            }
            return rows.subList(first, end);
        }

        private static boolean isMargin(Row row, int shortestRow) {
            return row.inked() == 0 && row.length() < shortestRow;
        }

        /** Returns the greatest width that every row fills, or blames the first row that disagrees with those above. */
        private int widthOf(List<Row> body) throws FormatException {
            int least = 0;
            int most = Integer.MAX_VALUE;
            for (int index = 0; index < body.size(); index++) {
                Row row = body.get(index);
                if (row.length() < least || row.inked() > most) {
                    String cause = "row " + index + " has " + count(row.length(), "cell") + ", expected " + most;
                    throw new FormatException(file.path(), row.line(), cause);
                }
                least = Math.max(least, row.inked());
                most = Math.min(most, row.length());
            }
            return most;
        }
    }
}
