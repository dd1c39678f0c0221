package karst.formats;

import java.io.IOException;

/** A map format that can be read. {@link MapFormats} lists them. */
interface MapReader {

    /** Tells from the start of a file whether it is meant to be in this format, even if it is damaged. */
    boolean recognises(Source source);

    MapFile read(Source source, ReadOptions options) throws IOException;

    /** Tells whether {@link #read} looks at {@link ReadOptions#layer}. */
    default boolean usesLayer() {
        return false;
    }

    /** Tells whether it looks at {@link ReadOptions#onesOpen}. */
    default boolean usesOnesOpen() {
        return false;
    }
}
