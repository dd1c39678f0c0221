package karst.formats.movingai;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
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
import org.jspecify.annotations.Nullable;

/** The {@code .map} files of the Moving AI benchmarks: {@code type octile}, height, width, {@code map}, the rows. */
public final class MovingAiFormat implements MapReader, MapWriter {
    private static final Pattern HEADER = Pattern.compile("(type|height|width)\\s+(.+)", Pattern.CASE_INSENSITIVE);
    private static final CellSymbols SYMBOLS =
            new CellSymbols(".GSgs", "@OTWotw", ". G S are open, @ O T are walls, and W is water");

    static boolean isHeader(String line) {
        return HEADER.matcher(line).matches();
    }

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return isHeader(source.firstLine());
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        try (LineReader file = source.lines()) {
            Parser parser = new Parser(file);
            parser.readHeader();
            return parser.readRows(new WallRows(source));
        }
    }

    @Override
    public String extension() {
        return ".map";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws InvalidFileException {
        FileLimits.checkWritable(maze, maze.getWidth() + 1L, path);
    }

    @Override
    public void write(MapData map, OutputStream out) throws IOException {
        ChunkedMaze maze = map.maze();
        String header = "type octile\nheight " + maze.getHeight() + "\nwidth " + maze.getWidth() + "\nmap\n";
        out.write(header.getBytes(US_ASCII));
        if (map.water() == null) {
            TextRowWriter.write(maze, '.', '@', "", out);
        } else {
            writeRowsWithWater(map, out);
        }
    }

    @Override
    public boolean keepsWater() {
        return true;
    }

    private static void writeRowsWithWater(MapData map, OutputStream out) throws IOException {
        byte[] line = new byte[map.maze().getWidth()];
        for (int row = 0; row < map.maze().getHeight(); row++) {
            for (int col = 0; col < line.length; col++) {
                int blocked = map.isWater(row, col) ? 'W' : '@';
                line[col] = (byte) (map.maze().isOpen(row, col) ? '.' : blocked);
            }
            out.write(line);
            out.write('\n');
        }
    }

    /** Parses one file: its header, and then the rows that the header announces. */
    private static final class Parser {
        private final LineReader file;
        private int width;
        private int height;
        private @Nullable ChunkedMaze water;

        Parser(LineReader file) {
            this.file = file;
        }

        void readHeader() throws IOException {
            for (String line = file.nextNonBlank(); !"map".equalsIgnoreCase(line); line = file.nextNonBlank()) {
                if (line == null) {
                    throw file.error("the map is cut off: it ends before the line 'map'");
                }
                readField(line);
            }
            if (width == 0 || height == 0) {
                throw file.error("the header gives no " + (width == 0 ? "width" : "height"));
            }
        }

        private void readField(String line) throws InvalidFileException {
            Matcher field = HEADER.matcher(line);
            if (!field.matches()) {
                throw file.error("expected type, height, width or map, but found " + quote(line));
            }
            String value = field.group(2);
            switch (field.group(1).toLowerCase(Locale.ROOT)) {
                case "height" -> height = side("height", value);
                case "width" -> width = side("width", value);
                default -> {
                    if (!value.equalsIgnoreCase("octile")) {
                        throw file.error("type " + quote(value) + " is another format; Karst reads type 'octile'");
                    }
                }
            }
        }

        private int side(String name, String text) throws InvalidFileException {
            long side = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : 0;
            if (side < 1 || side > Integer.MAX_VALUE) {
                throw file.error(name + " " + quote(text) + " is not a whole number from 1 to " + Integer.MAX_VALUE);
            }
            return (int) side;
        }

        /** Memory follows the rows that are really there, whatever the header claims. */
        MapData readRows(WallRows walls) throws IOException {
            for (String row = file.nextNonBlank(); row != null; row = file.nextNonBlank()) {
                if (walls.height() == height) {
                    throw file.error("the map goes on after the " + counted(height, "row") + " that its header gives");
                }
                BitSet found = SYMBOLS.wallsIn(row, file);
                if (row.length() != width) {
                    throw file.error(
                            "row " + walls.height() + " has " + counted(row.length(), "cell") + ", expected " + width);
                }
                addWater(row, walls.height());
                walls.add(found, width, file.lineNumber());
            }
            if (walls.height() < height) {
                throw file.error(
                        "the map is cut off: it has " + counted(walls.height(), "row") + ", expected " + height);
            }
            MapData map = MapData.of(walls.toMaze());
            return water == null
                    ? map
                    : map.withWater(water).withInterpretation("W is water, which is a wall to a mover on land");
        }

        private void addWater(String line, int row) {
            String symbols = line.replace('w', 'W');
            for (int col = symbols.indexOf('W'); col >= 0; col = symbols.indexOf('W', col + 1)) {
                water = water == null ? new ChunkedMaze(width, height, false) : water;
                water.setCell(row, col, true);
            }
        }
    }
}
