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
import java.util.function.Function;
import karst.text.Refusal;

/**
 * A kind of stored JSON object, which begins with its {@code format} and its {@code version}.
 *
 * @param noun what to call one, such as {@code a saved game}
 */
record JsonDocument(String format, int version, String noun) {
    private static final int DEEPEST_NESTING = 100;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    /** The document is not damaged, but this release cannot use it. */
    static final class Unreadable extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        Unreadable(String reason) {
            super(reason);
        }
    }

    /** Writes the fields that follow the version. */
    interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    /**
     * Reads one in any of JSON's encodings, or refuses it. Any flaw that the reader finds is an {@link
     * IllegalArgumentException}.
     */
    <T> T read(InputStream in, String source, Function<JsonValue, T> reader) throws IOException {
        JsonValue root = parse(in, source);
        if (!format.equals(root.get("format").node())) {
            throw new Refusal(source + " is not " + noun);
        }
        if (root.get("version").node() instanceof Number found && found.longValue() > version) {
            throw new Refusal(source + " was saved by a newer Karst: its version is " + found.longValue()
                    + ", and this one reads up to " + version);
        }
        try {
            root.get("version").number(1, version);
            return reader.apply(root);
        } catch (Unreadable foreign) {
            throw new Refusal(source + " " + foreign.getMessage());
        } catch (IllegalArgumentException damage) {
            throw new Refusal(source + " is damaged: " + damage.getMessage());
        }
    }

    /** Writes one in UTF-8, and leaves the stream open. */
    void write(OutputStream out, Fields fields) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
            json.writeStartObject();
            json.writeStringField("format", format);
            json.writeNumberField("version", version);
            fields.writeTo(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private JsonValue parse(InputStream in, String source) throws IOException {
        try (JsonParser parser = JSON.createParser(in)) {
            return JsonTreeReader.read(parser);
        } catch (Unreadable tooLarge) {
            throw new Refusal(source + " " + tooLarge.getMessage());
        } catch (StreamConstraintsException excess) {
            throw new Refusal(source + " is not " + noun + ": its JSON nests more than " + DEEPEST_NESTING
                    + " deep, or has a value far too long");
        } catch (JsonProcessingException | CharConversionException broken) {
            JsonLocation place = broken instanceof JsonProcessingException json ? json.getLocation() : null;
            throw new Refusal(source + " is damaged, or is not " + noun + ": its JSON "
                    + (broken instanceof JsonEOFException ? "is cut off" : "is wrong")
                    + (place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr()));
        }
    }
}
