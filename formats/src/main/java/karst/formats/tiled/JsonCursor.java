package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.Reader;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;

/** A {@link TiledCursor} over Jackson's streaming parser. A field whose value is null counts as absent. */
final class JsonCursor implements TiledCursor {
    private final InputFile source;
    private final JsonParser json;

    private JsonCursor(InputFile source, JsonParser json) {
        this.source = source;
        this.json = json;
    }

    static <T> T parse(InputFile source, IOFunction<TiledCursor, T> parser) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(FileLimits.MAX_NESTING)
                        .maxStringLength((int) ReadBudget.LONGEST_VALUE)
                        .build())
                .build();
        try (Reader text = source.characters();
                JsonParser json = factory.createParser(text)) {
            try {
                json.nextToken();
                return parser.apply(new JsonCursor(source, json));
            } catch (JsonProcessingException malformed) {
                throw source.error(json.currentLocation().getLineNr(), causeOf(malformed, json));
            }
        }
    }

    private static String causeOf(JsonProcessingException malformed, JsonParser json) {
        if (json.getParsingContext().getNestingDepth() > FileLimits.MAX_NESTING) {
            return FileLimits.TOO_DEEP;
        }
        return malformed instanceof StreamConstraintsException && json.hasToken(JsonToken.VALUE_STRING)
                ? ReadBudget.tooMuchForHeap("a string")
                : "the JSON is cut off or damaged at character "
                        + json.currentLocation().getColumnNr();
    }

    @Override
    public String rootName() {
        return "";
    }

    @Override
    public Kind kind() {
        return json.isExpectedStartObjectToken()
                ? Kind.RECORD
                : json.isExpectedStartArrayToken() ? Kind.LIST : Kind.VALUE;
    }

    @Override
    public String text() throws IOException {
        return kind() == Kind.VALUE ? json.getText() : "";
    }

    @Override
    public void forEachField(IOConsumer<String> reader) throws IOException {
        if (kind() != Kind.RECORD) {
            throw source.error(line(), "expected an object, but found " + quote(json.getText()));
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                reader.accept(name);
                json.skipChildren();
            }
        }
    }

    @Override
    public void forEachItem(IORunnable reader) throws IOException {
        if (kind() != Kind.LIST) {
            reader.run();
            return;
        }
        while (json.nextToken() != JsonToken.END_ARRAY) {
            reader.run();
            json.skipChildren();
        }
    }

    @Override
    public int line() {
        return json.currentTokenLocation().getLineNr();
    }
}
