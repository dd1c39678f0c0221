package karst.formats;

import static karst.formats.FormatException.count;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import karst.maze.ChunkedMaze;

/**
 * Plain text maps: a line for each row, in which {@code #} is a wall and {@code .} or a space is open. So are the marks
 * that {@code karst path} draws a route with.
 *
 * <p>Spaces at the end of a line may be cells, or strays that nobody can see. They are strays if the map draws its
 * floor with dots alone and is a rectangle without them. Otherwise they are cells, as far as every row has them. A
 * tab is never a cell.
 */
final class TextMap implements MapReader, MapWriter {
    private static final Legend LEGEND = new Legend(". \u00A0SG*", "#", "# is a wall, and . or a space is open");

    /** Takes the place of a row that is in the maze, so that the map is never in memory twice. */
    private static final Row USED = new Row(0, 0, 0, new BitSet());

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
            return MapFile.of(drawing.toMaze());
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
        TextRows.write(map.maze(), '.', '#', "", out);
    }

    /** A line of the file, whose first {@code inked} characters are all but its trailing white space. */
    private record Row(int line, int length, int inked, BitSet walls) {}

    /** The lines read so far. */
    private static final class Drawing {
        private final TextFile file;
        private final List<Row> rows = new ArrayList<>();
        private boolean hasDots;
        private boolean hasInnerSpaces;

        Drawing(TextFile file) {
            this.file = file;
        }

        void add(String line) throws FormatException {
            String inked = line.stripTrailing();
            hasDots |= inked.indexOf('.') >= 0;
            hasInnerSpaces |= inked.indexOf(' ') >= 0;
            int tab = line.indexOf('\t', inked.length());
            rows.add(new Row(
                    rows.size() + 1, tab < 0 ? line.length() : tab, inked.length(), LEGEND.wallsIn(inked, file)));
        }

        ChunkedMaze toMaze() throws FormatException {
            int widest = rows.stream().mapToInt(Row::inked).max().orElse(0);
            if (widest == 0) {
                throw new FormatException(file.path(), "the file is empty");
            }
            boolean dotted = hasDots
                    && !hasInnerSpaces
                    && rows.stream().allMatch(row -> row.inked() == 0 || row.inked() == widest);
            List<Row> body = withoutMargins(widest);
            int width = Math.min(widthOf(body), dotted ? widest : Integer.MAX_VALUE);
            ChunkedMaze maze = new ChunkedMaze(width, body.size());
            for (int row = 0; row < body.size(); row++) {
                Walls.build(maze, row, 0, body.set(row, USED).walls());
            }
            return maze;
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
