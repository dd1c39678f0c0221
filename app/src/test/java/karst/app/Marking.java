package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;

/**
 * An assignment with the folders {@code tests} and {@code class}. Imports have no line of their own.
 *
 * @param folder where it is
 */
record Marking(Path folder) {
    private static final String JUPITER =
            "import static org.junit.jupiter.api.Assertions.*; import java.util.stream.*; "
                    + "import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; "
                    + "import org.junit.jupiter.params.provider.*; ";

    Coursework work() {
        return new Coursework(folder);
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    /** Saves a class that needs no GridWorld. */
    void save(String name, String text) throws IOException {
        work().save(name + ".java", "import java.util.*; " + text);
    }

    /** Saves a class of JUnit 5 tests. */
    void jupiter(String name, String text) throws IOException {
        save("tests/" + name, JUPITER + text);
    }

    Outcome grade(Object... options) {
        Stream<Object> usual = Stream.of("--each", path("class"), "--tests", path("tests"), "--format", "json");
        return karst(Stream.concat(usual, Stream.of(options)).toArray());
    }

    List<JsonNode> rows(Object... options) throws IOException {
        Outcome outcome = grade(options);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new ObjectMapper()
                .readTree(outcome.out())
                .get("submissions")
                .valueStream()
                .toList();
    }

    static Outcome karst(Object... options) {
        return InProcess.karst(
                Stream.concat(Stream.of("run", "--seed", 1), Stream.of(options)).toArray());
    }

    /** Returns text such as "fails tests 1/2". */
    static String mark(JsonNode row) {
        return row.get("result").asText() + " " + row.get("points") + "/" + row.get("maxPoints");
    }

    /** Returns the place and the message of each failed test. */
    static List<String> failures(JsonNode row) {
        return row.get("tests")
                .valueStream()
                .filter(test -> !test.get("passed").asBoolean())
                .map(test ->
                        test.get("place").asText() + " " + test.get("message").asText())
                .toList();
    }
}
