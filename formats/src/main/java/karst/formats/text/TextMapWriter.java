package karst.formats.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.formats.file.FileLimits;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapWriter;
import karst.formats.map.TextRowWriter;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/** Writes a map as a line for each row, in which {@code #} is a wall, {@code .} is open, and a digit is a cost. */
public final class TextMapWriter implements MapWriter {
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
        List<String> losses = new ArrayList<>();
        if (!CostDigits.areExact(maze, costs)) {
            losses.add("the exact costs (each is rounded to a digit, and an infinite one is a wall)");
        }
        if (!CostDigits.areReadAsCosts(maze, costs)) {
            losses.add("the costs of 0 (so many zeros are costs only with --walls '#')");
        }
        return losses.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", losses));
    }
}
