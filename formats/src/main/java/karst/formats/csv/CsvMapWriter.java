package karst.formats.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import karst.formats.file.FileLimits;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapWriter;
import karst.formats.map.TextRowWriter;
import karst.maze.ChunkedMaze;

/** Writes a map as CSV: 1 for a wall and 0 for an open cell. It is read back as any other text is. */
public final class CsvMapWriter implements MapWriter {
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
