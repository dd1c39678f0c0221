package karst.wumpus.ui.save;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import karst.text.Refusal;

/** Reads and writes a saved game as JSON text. A save holds every cave and every move, and so needs no dealer. */
public final class SaveFormat {
    static final String NAME = "karst-wumpus-save";
    static final int VERSION = 1;

    private static final int DEEPEST_NESTING = 100;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private SaveFormat() {}

    /**
     * Reads a game in any of JSON's encodings, or refuses it.
     *
     * @param source what to call the save in a refusal
     */
    public static Match read(InputStream in, String source) throws IOException {
        JsonValue root = parse(in, source);
        if (!NAME.equals(root.get("format").node())) {
            throw new Refusal(source + " is not a saved game");
        }
        if (root.get("version").node() instanceof Number version && version.longValue() > VERSION) {
            throw new Refusal(source + " was saved by a newer Karst: its version is " + version.longValue()
                    + ", and this one reads up to " + VERSION);
        }
        try {
            return SaveReader.read(root);
        } catch (SaveReader.Unreadable foreign) {
            throw new Refusal(source + " " + foreign.getMessage());
        } catch (IllegalArgumentException damage) {
            throw new Refusal(source + " is damaged: " + damage.getMessage());
        }
    }

    /** Writes a game in UTF-8, and leaves the stream open. */
    public static void write(Match match, OutputStream out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
            SaveWriter.write(match, json);
            json.writeRaw('\n');
        }
    }

    private static JsonValue parse(InputStream in, String source) throws IOException {
        try (JsonParser parser = JSON.createParser(in)) {
            return JsonValue.parse(parser);
        } catch (StreamConstraintsException excess) {
            throw new Refusal(source + " is not a saved game: its JSON nests more than " + DEEPEST_NESTING
                    + " deep, or has a value far too long");
        } catch (JsonProcessingException | CharConversionException broken) {
            JsonLocation place = broken instanceof JsonProcessingException json ? json.getLocation() : null;
            throw new Refusal(source + " is damaged, or is not a saved game: its JSON "
                    + (broken instanceof JsonEOFException ? "is cut off" : "is wrong")
                    + (place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr()));
        }
    }
}
