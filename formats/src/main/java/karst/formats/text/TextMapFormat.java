package karst.formats.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.MapWriter;
import karst.formats.map.ReadSettings;
import karst.formats.map.TextRowWriter;
import karst.formats.movingai.ScenarioReader;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/**
 * The plain text map format: a line for each row, in which {@code #} is a wall and {@code .} or a space is open. So are
 * the marks that {@code karst path} draws a route with, and digits, which are the cost of entering.
 */
public final class TextMapFormat implements MapReader, MapWriter {
    /** Any text that is no other format is taken for this one, whose complaints then name the first odd character. */
    @Override
    public boolean recognises(InputFile source) throws IOException {
        return source.isText();
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        boolean scenario = ScenarioReader.isVersion(source.firstLine());
        try (LineReader file = source.lines()) {
            TextMapParser parser = new TextMapParser(file);
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                if (scenario && !line.isBlank()) {
                    throw file.error("this is a scenario file, not a map");
                }
                parser.add(line);
            }
            return parser.toMap();
        }
    }

    @Override
    public String extension() {
        return ".txt";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws InvalidFileException {
        FileLimits.checkWritable(maze, maze.getWidth() + 1L, path);
    }

    @Override
    public void write(MapData map, OutputStream out) throws IOException {
        if (map.costs() != null) {
            CostDigits.write(map.maze(), map.costs(), out);
        } else {
            TextRowWriter.write(map.maze(), '.', '#', "", out);
        }
    }

    @Override
    public Optional<String> lossOfCosts(ChunkedMaze maze, CostMap costs) {
        return CostDigits.areExact(maze, costs)
                ? Optional.empty()
                : Optional.of("the exact costs (each is rounded to a digit, and an infinite one is a wall)");
    }
}
