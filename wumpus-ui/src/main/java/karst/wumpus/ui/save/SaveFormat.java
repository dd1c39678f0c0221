package karst.wumpus.ui.save;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes a saved game as JSON text. A save holds every cave and every move, and so needs no dealer. */
public final class SaveFormat {
    private static final JsonDocument DOCUMENT = new JsonDocument("karst-wumpus-save", 1, "a saved game");

    private SaveFormat() {}

    /**
     * Reads a game in any of JSON's encodings, or refuses it.
     *
     * @param source what to call the save in a refusal
     */
    public static Match read(InputStream in, String source) throws IOException {
        return DOCUMENT.read(in, source, SaveReader::read);
    }

    /** Writes a game in UTF-8, and leaves the stream open. */
    public static void write(Match match, OutputStream out) throws IOException {
        DOCUMENT.write(out, json -> SaveWriter.writeFields(match, json));
    }
}
