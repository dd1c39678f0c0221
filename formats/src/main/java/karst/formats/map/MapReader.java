package karst.formats.map;

import java.io.IOException;
import java.util.Set;
import karst.formats.file.InputFile;

/** A map format that can be read. */
public interface MapReader {

    /** Tells from the head of a file whether it is meant to be in this format, even if it is damaged. */
    boolean recognises(InputFile source) throws IOException;

    /** Reads a file that it has recognised. */
    MapData read(InputFile source, ReadSettings settings) throws IOException;

    /** Returns the settings that {@link #read} may look at. */
    default Set<ReadSettings.Setting> settingsUsed() {
        return Set.of();
    }
}
