package karst.formats.map;

import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import org.jspecify.annotations.Nullable;

/**
 * The values of a {@code ReadOptions}, as readers see them.
 *
 * @param layer the Tiled layer that holds the walls, if one was named
 * @param onesOpen whether, in CSV, 1 is open and 0 is a wall
 * @param strict whether a file is refused if its reader would ignore one of these
 */
public record ReadSettings(@Nullable String layer, boolean onesOpen, boolean strict) {

    /** Refuses a file, if these settings are strict and its reader would ignore one of them. */
    void checkUsedBy(MapReader reader, InputFile source) throws InvalidFileException {
        if (strict && layer != null && !reader.usesLayer()) {
            throw source.error("--layer is for a Tiled map, which this is not");
        }
        if (strict && onesOpen && !reader.usesOnesOpen()) {
            throw source.error("--ones-open is for a CSV map, which this is not");
        }
    }
}
