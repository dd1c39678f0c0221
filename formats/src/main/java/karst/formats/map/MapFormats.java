package karst.formats.map;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.io.WholeFile;

/** A set of map formats, which picks the reader for a file by its content, and the writer by its extension. */
public final class MapFormats {
    private final List<MapReader> readers;
    private final List<MapWriter> writers;

    /** The first of the readers that recognises a file reads it. */
    public MapFormats(List<MapReader> readers, List<MapWriter> writers) {
        this.readers = List.copyOf(readers);
        this.writers = List.copyOf(writers);
    }

    /** Reads a map in whichever format it is. */
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        for (MapReader reader : readers) {
            if (reader.recognises(source)) {
                settings.checkOnly(reader.settingsUsed(), source);
                return reader.read(source, settings);
            }
        }
        throw source.error("this is not a text file, a PNG or PGM picture, or a .karst file");
    }

    /** Writes a map whole or not at all, in the format that the extension names. */
    public void write(MapData map, Path path) throws IOException {
        MapWriter writer = writerOf(path);
        writer.check(map.maze(), path);
        WholeFile.write(path, out -> writer.write(map, FileLimits.bounded(out)));
    }

    /** Returns a phrase for each thing in a map that {@link #write} would not keep. */
    public List<String> losses(MapData map, Path path) throws InvalidFileException {
        MapWriter writer = writerOf(path);
        List<String> losses = new ArrayList<>();
        if (map.start() != null || map.goal() != null) {
            losses.add("the marks of the start and the goal");
        }
        if (map.water() != null && !writer.keepsWater()) {
            losses.add("the water (it becomes wall)");
        }
        losses.addAll(writer.losses(map));
        return List.copyOf(losses);
    }

    /** Returns the writers' extensions, sorted. */
    public List<String> writableExtensions() {
        return writers.stream().map(MapWriter::extension).sorted().toList();
    }

    private MapWriter writerOf(Path path) throws InvalidFileException {
        return writers.stream()
                .filter(writer -> InputFile.hasExtension(path, writer.extension()))
                .findFirst()
                .orElseThrow(() -> new InvalidFileException(
                        path,
                        "the name must end in a format that Karst writes: " + String.join(" ", writableExtensions())));
    }
}
