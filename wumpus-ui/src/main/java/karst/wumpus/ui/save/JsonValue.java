package karst.wumpus.ui.save;

import com.fasterxml.jackson.core.JsonToken;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of a JSON tree, with its path from the root. Asking for the wrong kind of value throws an
 * {@link IllegalArgumentException} that names the path. Jackson's own tree needs reflection, which TeaVM lacks.
 *
 * @param path such as {@code levels[0].pits}
 * @param node a map, a list, a string, a number or the token of a literal; or null if the value is missing
 */
record JsonValue(String path, @Nullable Object node) {
    JsonValue get(String name) {
        return new JsonValue(
                path.isEmpty() ? name : path + "." + name, node instanceof Map<?, ?> fields ? fields.get(name) : null);
    }

    boolean isPresent() {
        return node != null;
    }

    /** Returns the items of a list, each made only when it is asked for. */
    Stream<JsonValue> items() {
        if (node instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(index -> new JsonValue(path + "[" + index + "]", items.get(index)));
        }
        throw mismatch("is not a list");
    }

    Stream<JsonValue> itemsIfAny() {
        return isPresent() ? items() : Stream.empty();
    }

    String text() {
        if (node instanceof String text) {
            return text;
        }
        throw mismatch("is not a text");
    }

    String text(String pattern, String expected) {
        require(text().matches(pattern), "is not " + expected);
        return text();
    }

    boolean isTrue() {
        require(node == JsonToken.VALUE_TRUE || node == JsonToken.VALUE_FALSE, "is not true or false");
        return node == JsonToken.VALUE_TRUE;
    }

    long number() {
        if (node instanceof Integer || node instanceof Long) {
            return ((Number) node).longValue();
        }
        throw mismatch("is not a whole number");
    }

    int number(int least, int most) {
        require(number() >= least && number() <= most, "is not from " + least + " to " + most);
        return (int) number();
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw mismatch(otherwise);
        }
    }

    IllegalArgumentException flaw(String what) {
        return new IllegalArgumentException(path + " " + what);
    }

    private IllegalArgumentException mismatch(String what) {
        return flaw(isPresent() ? what : "is missing");
    }
}
