package karst.app.saves;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A value in a JSON file that knows where it is. Asking for the wrong kind throws an {@link IllegalArgumentException}
 * that names the place.
 *
 * @param path such as {@code levels[0].pits}
 * @param node the value, which may be missing
 */
record Field(String path, JsonNode node) {

    Field get(String name) {
        return new Field(path.isEmpty() ? name : path + "." + name, node.path(name));
    }

    boolean isPresent() {
        return !node.isMissingNode();
    }

    /** Returns the items of a list, each made only when it is asked for. */
    Stream<Field> items() {
        require(node.isArray(), "is not a list");
        return IntStream.range(0, node.size()).mapToObj(index -> new Field(path + "[" + index + "]", node.get(index)));
    }

    Stream<Field> itemsIfAny() {
        return isPresent() ? items() : Stream.empty();
    }

    String text() {
        require(node.isTextual(), "is not a text");
        return node.asText();
    }

    String text(String pattern, String expected) {
        require(text().matches(pattern), "is not " + expected);
        return text();
    }

    long number() {
        require(node.isIntegralNumber() && node.canConvertToLong(), "is not a whole number");
        return node.asLong();
    }

    int number(int least, int most) {
        require(number() >= least && number() <= most, "is not from " + least + " to " + most);
        return node.asInt();
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw flaw(isPresent() ? otherwise : "is missing");
        }
    }

    IllegalArgumentException flaw(String what) {
        return new IllegalArgumentException(path + " " + what);
    }
}
