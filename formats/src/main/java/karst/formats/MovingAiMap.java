package karst.formats;

import static karst.formats.FormatException.count;
import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.maze.ChunkedMaze;

/** The {@code .map} files of the Moving AI benchmarks: {@code type octile}, height, width, {@code map}, the rows. */
final class MovingAiMap {
    private static final Pattern HEADER = Pattern.compile("(type|height|width)\\s+(.+)", Pattern.CASE_INSENSITIVE);
    private static final Legend LEGEND = new Legend(".GSgs", "@OTWotw", ". G S are open and @ O T W are walls");

    private final TextFile file;
    private int width;
    private int height;

    private MovingAiMap(TextFile file) {
        this.file = file;
    }

    static boolean isHeader(String line) {
        return HEADER.matcher(line).matches();
    }

    /** Reads the rest of a file whose first line has been read. */
    static ChunkedMaze read(String firstLine, TextFile file) throws IOException {
        MovingAiMap map = new MovingAiMap(file);
        map.readHeader(firstLine);
        List<BitSet> walls = map.readRows();
        return ChunkedMaze.of(
                map.width, map.height, (row, col) -> !walls.get(row).get(col));
    }

    private void readHeader(String firstLine) throws IOException {
        String line = firstLine;
        while (!line.equalsIgnoreCase("map")) {
            readField(line);
            line = file.nextContent();
            if (line == null) {
                throw file.error("the map is cut off: it ends before the line 'map'");
            }
        }
        if (width == 0 || height == 0) {
            throw file.error("the header gives no " + (width == 0 ? "width" : "height"));
        }
    }

    private void readField(String line) throws FormatException {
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

    private int side(String name, String text) throws FormatException {
        long side = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : 0;
        if (side < 1 || side > Integer.MAX_VALUE) {
            throw file.error(name + " " + quote(text) + " is not a whole number from 1 to " + Integer.MAX_VALUE);
        }
        return (int) side;
    }

    /** Memory follows the rows that are really there, whatever the header claims. */
    private List<BitSet> readRows() throws IOException {
        List<BitSet> walls = new ArrayList<>();
        for (String row = file.nextContent(); row != null; row = file.nextContent()) {
            if (walls.size() == height) {
                throw file.error("the map goes on after the " + count(height, "row") + " that its header gives");
            }
            walls.add(LEGEND.wallsIn(row, file));
            if (row.length() != width) {
                throw file.error(
                        "row " + (walls.size() - 1) + " has " + count(row.length(), "cell") + ", expected " + width);
            }
        }
        if (walls.size() < height) {
            throw file.error("the map is cut off: it has " + count(walls.size(), "row") + ", expected " + height);
        }
        return walls;
    }
}
