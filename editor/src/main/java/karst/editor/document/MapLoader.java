package karst.editor.document;

import java.io.IOException;
import java.nio.file.Path;
import karst.formats.MapFile;

/** Reads a map file with the options that the editor was started with. */
@FunctionalInterface
public interface MapLoader {
    /** Reads a map in any format. */
    MapFile read(Path file) throws IOException;
}
