package karst.formats.binary;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.MapWriter;
import karst.formats.map.ReadSettings;
import karst.generate.Endless;
import karst.maze.ChunkedMaze;

/**
 * Karst's own format, which keeps everything and is sized by what the maze stores. {@code docs/formats.md} gives it
 * byte by byte: a signature, a version, tagged sections, and a checksum of them all.
 */
public final class KarstFormat implements MapReader, MapWriter {
    static final byte[] SIGNATURE = {(byte) 0x89, 'K', 'A', 'R', 'S', 'T', '\r', '\n'};
    static final int FIRST_VERSION = 1;

    /** The version that adds the moves. A map without any is written as the first, which every release opens. */
    static final int MOVES_VERSION = 2;

    /** The number by which a file names the way that {@link Endless} digs. */
    static final int ENDLESS_VERSION = 1;

    static final String SIZE = "SIZE";
    static final String MOVES = "MOVE";
    static final String ENDLESS = "ENDL";
    static final String ORIGIN = "ORIG";
    static final String FILLS = "FILL";
    static final String FLIPS = "FLIP";
    static final String COSTS = "COST";
    static final String END = "DONE";

    static final int MAX_SECTION_BYTES = 1 << 16;
    static final int CHUNK_SIDE = 64;

    /** A chunk with so many flips or more is a bitmap, which is then no longer than a list of them. */
    static final int CROWDED = 256;

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return source.hasSignature(SIGNATURE) || (source.hasExtension(extension()) && !source.isText());
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        return KarstDecoder.read(source);
    }

    @Override
    public String extension() {
        return ".karst";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws InvalidFileException {
        if (maze.getBackground()
                .filter(background -> !(background instanceof Endless))
                .isPresent()) {
            throw new InvalidFileException(
                    path, "a file cannot hold the code of this maze's background; copy its cells into a plain maze");
        }
    }

    @Override
    public void write(MapData map, OutputStream out) throws IOException {
        KarstEncoder.write(map, out);
    }

    @Override
    public List<String> losses(MapData map) {
        return List.of();
    }
}
