package karst.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static karst.formats.FormatException.count;
import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.maze.ChunkedMaze;

/** The {@code .map} files of the Moving AI benchmarks: {@code type octile}, height, width, {@code map}, the rows. */
final class MovingAiMap implements MapReader, MapWriter {
    private static final Pattern HEADER = Pattern.compile("(type|height|width)\\s+(.+)", Pattern.CASE_INSENSITIVE);
    private static final Legend LEGEND = new Legend(".GSgs", "@OTWotw", ". G S are open and @ O T W are walls");

    static boolean isHeader(String line) {
        return HEADER.matcher(line).matches();
    }

    @Override
    public boolean recognises(Source source) {
        return isHeader(source.firstLine());
    }

    @Override
    public MapFile read(Source source, ReadOptions options) throws IOException {
        try (TextFile file = source.lines()) {
            Reading reading = new Reading(file);
            reading.readHeader();
            return MapFile.of(reading.readRows());
        }
    }

    @Override
    public String extension() {
        return ".map";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws FormatException {
        Limits.checkWritable(maze, maze.getWidth() + 1L, path);
    }

    @Override
    public void write(MapFile map, OutputStream out) throws IOException {
        ChunkedMaze maze = map.maze();
        String header = "type octile\nheight " + maze.getHeight() + "\nwidth " + maze.getWidth() + "\nmap\n";
        out.write(header.getBytes(US_ASCII));
        TextRows.write(maze, '.', '@', "", out);
    }

    /** A file, and what its header has said so far. */
    private static final class Reading {
        private final TextFile file;
        private int width;
        private int height;

        Reading(TextFile file) {
            this.file = file;
        }

        void readHeader() throws IOException {
            for (String line = file.nextContent(); !"map".equalsIgnoreCase(line); line = file.nextContent()) {
                if (line == null) {
                    throw file.error("the map is cut off: it ends before the line 'map'");
                }
                readField(line);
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
        ChunkedMaze readRows() throws IOException {
            Walls walls = new Walls();
            for (String row = file.nextContent(); row != null; row = file.nextContent()) {
                if (walls.height() == height) {
                    throw file.error("the map goes on after the " + count(height, "row") + " that its header gives");
                }
                BitSet found = LEGEND.wallsIn(row, file);
                if (row.length() != width) {
                    throw file.error(
                            "row " + walls.height() + " has " + count(row.length(), "cell") + ", expected " + width);
                }
                walls.add(found, width, file);
            }
            if (walls.height() < height) {
                throw file.error("the map is cut off: it has " + count(walls.height(), "row") + ", expected " + height);
            }
            return walls.toMaze();
        }
    }
}
