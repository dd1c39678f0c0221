package karst.formats;

import static karst.formats.FormatException.count;

import java.io.IOException;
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
final class TextMap {
    private static final Legend LEGEND = new Legend(". \u00A0SG*", "#", "# is a wall, and . or a space is open");

    private final TextFile file;
    private final List<Row> rows = new ArrayList<>();
    private boolean hasDots;
    private boolean hasInnerSpaces;

    /** A line of the file, whose first {@code inked} characters are all but its trailing white space. */
    private record Row(int line, int length, int inked, BitSet walls) {}

    private TextMap(TextFile file) {
        this.file = file;
    }

    /** Reads the rest of a file whose opening lines have been read. */
    static ChunkedMaze read(List<String> opening, TextFile file) throws IOException {
        TextMap map = new TextMap(file);
        for (String line : opening) {
            map.add(line);
        }
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            map.add(line);
        }
        return map.toMaze();
    }

    private void add(String line) throws FormatException {
        String inked = line.stripTrailing();
        hasDots |= inked.indexOf('.') >= 0;
        hasInnerSpaces |= inked.indexOf(' ') >= 0;
        int tab = line.indexOf('\t', inked.length());
        rows.add(new Row(rows.size() + 1, tab < 0 ? line.length() : tab, inked.length(), LEGEND.wallsIn(inked, file)));
    }

    private ChunkedMaze toMaze() throws FormatException {
        int widest = rows.stream().mapToInt(Row::inked).max().orElseThrow();
        boolean dotted =
                hasDots && !hasInnerSpaces && rows.stream().allMatch(row -> row.inked() == 0 || row.inked() == widest);
        List<Row> body = withoutMargins(widest);
        int width = Math.min(widthOf(body), dotted ? widest : Integer.MAX_VALUE);
        return ChunkedMaze.of(
                width, body.size(), (row, col) -> !body.get(row).walls().get(col));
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
