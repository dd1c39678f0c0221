package karst.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The list of map formats, and the choice among them. */
final class MapFormats {
    /** Each is a {@link MapReader}, a {@link MapWriter} or both. The first that recognises a file reads it. */
    private static final List<Object> ALL = List.of(
            new KarstMap(),
            new PngMap(),
            new SvgMap(),
            new TmxMap(),
            new TmjMap(),
            new MovingAiMap(),
            new CsvMap(),
            new TruthMap(),
            new TextMap());

    private MapFormats() {}

    static MapReader readerOf(Source source) throws FormatException {
        return all(MapReader.class)
                .filter(reader -> reader.recognises(source))
                .findFirst()
                .orElseThrow(() -> source.error("this is not a text file, a PNG picture or a .karst file"));
    }

    static MapWriter writerOf(Path path) throws FormatException {
        return all(MapWriter.class)
                .filter(writer -> Source.hasExtension(path, writer.extension()))
                .findFirst()
                .orElseThrow(() -> new FormatException(
                        path,
                        "the name must end in a format that Karst writes: " + String.join(" ", writableExtensions())));
    }

    static List<String> writableExtensions() {
        return all(MapWriter.class).map(MapWriter::extension).sorted().toList();
    }

    private static <T> Stream<T> all(Class<T> role) {
        return ALL.stream().filter(role::isInstance).map(role::cast);
    }
}
