package karst.formats.text;

import java.io.IOException;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.file.LineReader;
import karst.formats.map.CellSymbols;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;
import karst.formats.map.WallRows;

/** Reads a map of nothing but {@code T} and {@code F}, such as a printed array of booleans. True is open. */
public final class BooleanMapReader implements MapReader {
    private static final Pattern ROW = Pattern.compile("[TF][TF \t]*+");
    private static final Pattern GAPS = Pattern.compile("[ \t]+");
    private static final CellSymbols SYMBOLS = new CellSymbols("T", "F", "T is open and F is a wall");

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return ROW.matcher(source.firstLine()).matches();
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        WallRows walls = new WallRows(source);
        try (LineReader file = source.lines()) {
            for (String line = file.nextNonBlank(); line != null; line = file.nextNonBlank()) {
                String row = GAPS.matcher(line).replaceAll("");
                walls.add(SYMBOLS.wallsIn(row, file), row.length(), file.lineNumber());
            }
        }
        return MapData.of(walls.toMaze());
    }
}
