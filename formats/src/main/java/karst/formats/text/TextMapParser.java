package karst.formats.text;

import static karst.text.Texts.counted;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;
import karst.formats.map.CellSymbols;
import karst.formats.map.MapData;
import karst.formats.map.WallRows;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/**
 * Turns the lines of a {@link TextMapFormat} file into a map.
 *
 * <p>Spaces at the end of a line may be cells, or strays that nobody can see. They are strays if the map draws its
 * floor with dots or digits alone and is a rectangle without them. Otherwise they are cells, as far as every row has
 * them. A tab is never a cell.
 */
final class TextMapParser {
    private static final CellSymbols SYMBOLS =
            new CellSymbols(". \u00A0SG*0123456789", "#", "# is a wall, . or a space is open, and a digit is a cost");

    /** Takes the place of a row that is in the maze, so that the map is never in memory twice. */
    private static final Row USED = new Row(0, 0, 0, new BitSet(), "");

    private final LineReader file;
    private final List<Row> rows = new ArrayList<>();

    /** By character: whether any line has it before its trailing white space. */
    private final boolean[] seen = new boolean[SYMBOLS.open().chars().max().orElseThrow() + 1];

    /**
     * A line of the file, whose first {@code trimmed} characters are all but its trailing white space. Its text is
     * kept, as {@code text}, only if it holds a cost or a mark.
     */
    private record Row(int line, int length, int trimmed, BitSet walls, String text) {}

    TextMapParser(LineReader file) {
        this.file = file;
    }

    /** Adds the line that the file has just given. */
    void add(String line) throws InvalidFileException {
        String trimmed = line.stripTrailing();
        BitSet walls = SYMBOLS.wallsIn(trimmed, file);
        boolean hasTerrain = false;
        for (int col = 0; col < trimmed.length(); col++) {
            seen[trimmed.charAt(col)] = true;
            hasTerrain |= CostDigits.isTerrain(trimmed.charAt(col));
        }
        int tab = line.indexOf('\t', trimmed.length());
        rows.add(new Row(
                rows.size() + 1,
                tab < 0 ? line.length() : tab,
                trimmed.length(),
                walls,
                hasTerrain || EndpointMarks.areIn(trimmed) ? trimmed : ""));
    }

    MapData toMap() throws InvalidFileException {
        int widest = rows.stream().mapToInt(Row::trimmed).max().orElse(0);
        if (widest == 0) {
            throw new InvalidFileException(file.path(), "the file is empty");
        }
        checkIsNoTable();
        boolean dotted = (seen['.'] || symbols().anyMatch(CostDigits::isDigit))
                && !seen[' ']
                && rows.stream().allMatch(row -> row.trimmed() == 0 || row.trimmed() == widest);
        List<Row> body = withoutMargins(widest);
        int width = Math.min(widthOf(body), dotted ? widest : Integer.MAX_VALUE);
        ChunkedMaze maze = new ChunkedMaze(width, body.size());
        CostMap costs = new CostMap(width, body.size());
        EndpointMarks marks = new EndpointMarks();
        for (int row = 0; row < body.size(); row++) {
            Row cells = body.set(row, USED);
            WallRows.block(maze, row, 0, cells.walls());
            CostDigits.read(cells.text(), row, costs);
            marks.read(cells.text(), row);
        }
        return marks.addTo(MapData.of(maze)).withCosts(symbols().anyMatch(CostDigits::isTerrain) ? costs : null);
    }

    private IntStream symbols() {
        return IntStream.range(0, seen.length).filter(symbol -> seen[symbol]);
    }

    /** Refuses numbers that were most likely not meant as a drawing, rather than misread them in silence. */
    private void checkIsNoTable() throws InvalidFileException {
        if (seen['0'] && seen['1'] && symbols().allMatch(symbol -> "01 ".indexOf(symbol) >= 0)) {
            throw new InvalidFileException(
                    file.path(),
                    "a map of only 0 and 1 may mean walls or costs; for walls put commas between the cells,"
                            + " and for costs write . for 1");
        }
        if (seen[' '] && symbols().allMatch(symbol -> symbol == ' ' || CostDigits.isDigit(symbol))) {
            throw new InvalidFileException(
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
        return row.trimmed() == 0 && row.length() < shortestRow;
    }

    /** Returns the greatest width that every row fills, or blames the first row that disagrees with those above. */
    private int widthOf(List<Row> body) throws InvalidFileException {
        int least = 0;
        int most = Integer.MAX_VALUE;
        for (int index = 0; index < body.size(); index++) {
            Row row = body.get(index);
            if (row.length() < least || row.trimmed() > most) {
                String cause = "row " + index + " has " + counted(row.length(), "cell") + ", expected " + most;
                throw new InvalidFileException(file.path(), row.line(), cause);
            }
            least = Math.max(least, row.trimmed());
            most = Math.min(most, row.length());
        }
        return most;
    }
}
