package karst.formats.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.MapWriter;
import karst.formats.map.ReadSettings;
import karst.formats.map.TextRowWriter;
import karst.formats.map.WallRows;
import karst.maze.ChunkedMaze;

/**
 * The CSV map format: a table of 0 and 1, as spreadsheets save it. Titles above it, empty rows, and empty fields at the
 * end of a row are left out.
 */
public final class CsvMapFormat implements MapReader, MapWriter {
    private static final Pattern TABLE = Pattern.compile("[,;\"]|[0-9][0-9.eE+]*+ *+[\t;|,]");
    private static final Pattern DRAWING = Pattern.compile("(?![0-9][0-9. \t]*+$)[#.SG*TF0-9 \t]*+");

    private static final Pattern HAS_CELL = Pattern.compile("(?:^|[\t;|,])[ \"]*+[01](?:\\.0*+)?[ \"]*+(?:$|[\t;|,])");
    private static final Pattern ROW_OF_CELLS = Pattern.compile("[01 \".]++[\t;|,][01 \".\t;|,]++");
    private static final int MOST_TITLES = 10;

    /** A table of one column has no separator, and only its name tells it from a text map. */
    @Override
    public boolean recognises(InputFile source) throws IOException {
        String line = source.firstLine();
        return TABLE.matcher(line).lookingAt()
                || CsvSeparators.declaredBy(line).isPresent()
                || (source.hasExtension(extension()) && !DRAWING.matcher(line).matches());
    }

    @Override
    public Set<ReadSettings.Setting> settingsUsed() {
        return Set.of(ReadSettings.Setting.ONES_OPEN);
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        List<String> opening = openingOf(source);
        String firstRow = opening.isEmpty() ? "" : opening.get(opening.size() - 1);
        boolean titled = opening.size() > 1 && ROW_OF_CELLS.matcher(firstRow).matches();
        Optional<Character> declared = CsvSeparators.declaredBy(source.firstLine());
        char separator = declared.orElse(CsvSeparators.ofNumbers(titled ? firstRow : source.firstLine()));
        WallRows walls = new WallRows(source);
        try (LineReader file = source.lines()) {
            for (int above = titled ? opening.size() - 1 : declared.isPresent() ? 1 : 0; above > 0; above--) {
                file.nextNonBlank();
            }
            CsvCellParser parser = new CsvCellParser(source, separator, settings.onesOpen() ? '0' : '1');
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                parser.addRow(line, file.lineNumber(), walls);
            }
        }
        if (walls.height() == 0) {
            throw source.error("the table has no cells");
        }
        return MapData.of(walls.toMaze());
    }

    /** Returns the lines that are not blank, up to and with the first that could not be a title. */
    private static List<String> openingOf(InputFile source) throws IOException {
        List<String> lines = new ArrayList<>();
        try (LineReader file = source.headLines()) {
            for (String line = file.nextNonBlank(); line != null; line = file.nextNonBlank()) {
                lines.add(line);
                if (lines.size() > MOST_TITLES || !isTitle(line)) {
                    break;
                }
            }
        }
        return lines;
    }

    /** A line of mistyped cells is no title: it has no word, or still has a cell. Empty rows may follow a title. */
    private static boolean isTitle(String line) {
        return !HAS_CELL.matcher(line).find()
                && (line.chars().anyMatch(Character::isLetter) || line.chars().noneMatch(Character::isDigit));
    }

    @Override
    public String extension() {
        return ".csv";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws InvalidFileException {
        FileLimits.checkWritable(maze, 2L * maze.getWidth(), path);
    }

    @Override
    public void write(MapData map, OutputStream out) throws IOException {
        TextRowWriter.write(map.maze(), '0', '1', ",", out);
    }
}
