package karst.wumpus.ui.save;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.memory.MemoryBudget;

/**
 * Builds the tree of a {@link JsonValue}, and refuses one that would take over half of the heap. A tree can be thirty
 * times as large as its text.
 */
final class JsonTreeReader {
    /** A long game repeats a few commands, which are each held once. */
    private static final int MOST_SHARED_TEXTS = 4_096;

    private static final int CONTAINER_BYTES = 96;
    private static final int FIELD_BYTES = 160;
    private static final int ITEM_BYTES = 12;
    private static final int SCALAR_BYTES = 48;

    private final JsonParser parser;
    private final Map<String, String> sharedTexts = new HashMap<>();
    private long bytesLeft = MemoryBudget.heapBytes() / 2;

    private JsonTreeReader(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads a document of one value, which is missing if the input is empty. */
    static JsonValue read(JsonParser parser) throws IOException {
        Object root = parser.nextToken() == null ? null : new JsonTreeReader(parser).node();
        if (root != null && parser.nextToken() != null) {
            throw new JsonParseException(parser, "more follows the value", parser.currentTokenLocation());
        }
        return new JsonValue("", root);
    }

    private Object node() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> fields();
            case START_ARRAY -> items();
            case VALUE_STRING -> shared(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                claim(SCALAR_BYTES);
                yield parser.getNumberValue();
            }
            default -> parser.currentToken();
        };
    }

    private Map<String, Object> fields() throws IOException {
        claim(CONTAINER_BYTES);
        Map<String, Object> fields = new HashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            claim(FIELD_BYTES + 2L * name.length());
            parser.nextToken();
            fields.put(name, node());
        }
        return fields;
    }

    private List<Object> items() throws IOException {
        claim(CONTAINER_BYTES);
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            claim(ITEM_BYTES);
            items.add(node());
        }
        return items;
    }

    private String shared(String text) {
        String known = sharedTexts.get(text);
        if (known != null) {
            return known;
        }
        claim(SCALAR_BYTES + text.length());
        if (sharedTexts.size() < MOST_SHARED_TEXTS) {
            sharedTexts.put(text, text);
        }
        return text;
    }

    private void claim(long bytes) {
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            long megabytes = MemoryBudget.heapBytes() >> 20;
            throw new JsonDocument.Unreadable("is too large for Java's heap of " + megabytes
                    + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx" + 4 * megabytes + "m");
        }
    }
}
