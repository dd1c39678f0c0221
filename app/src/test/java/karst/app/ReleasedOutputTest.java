package karst.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * What each release printed for other programs to read. A later release may add JSON fields, and CSV columns at the
 * end, but drop or change none. Add a transcript for each release, and never change one.
 */
class ReleasedOutputTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TestFactory
    Stream<DynamicTest> everyFieldAndColumnIsStillThere() throws IOException {
        StringBuilder transcripts = new StringBuilder();
        try (Stream<Path> releases = Files.list(Project.ROOT.resolve("app/src/test/resources/output"))) {
            for (Path release : releases.sorted().toList()) {
                transcripts.append(Files.readString(release));
            }
        }
        return Pattern.compile("(?m)^\\$ karst ")
                .splitAsStream(transcripts)
                .skip(1)
                .map(exchange -> exchange.lines().toList())
                .map(lines -> dynamicTest(lines.get(0), () -> check(lines.get(0), lines.subList(1, lines.size()))));
    }

    private static void check(String command, List<String> released) throws IOException {
        Outcome outcome = InProcess.karst(Stream.of(command.split(" "))
                .map(word -> word.contains("/") ? Project.ROOT.resolve(word) : word)
                .toArray());
        List<String> now = outcome.out().lines().toList();

        assertThat(now).as("%s gave %s", command, outcome).isNotEmpty();
        if (command.endsWith(" csv")) {
            assertThat(now.get(0) + ",").as(command).startsWith(released.get(0) + ",");
        } else {
            assertKept(asArray(released), asArray(now), command + ": ");
        }
    }

    private static JsonNode asArray(List<String> lines) throws IOException {
        return JSON.readTree("[" + String.join(",", lines) + "]");
    }

    private static void assertKept(JsonNode released, JsonNode now, String place) {
        assertThat(now.getNodeType()).as(place).isEqualTo(released.getNodeType());
        if (released.isObject()) {
            released.properties()
                    .forEach(field ->
                            assertKept(field.getValue(), now.path(field.getKey()), place + "/" + field.getKey()));
        } else if (released.isArray()) {
            assertThat(now.size()).as("the length of %s", place).isEqualTo(released.size());
            for (int index = 0; index < released.size(); index++) {
                assertKept(released.get(index), now.get(index), place + "/" + index);
            }
        } else if (!place.matches(".*/(seconds|prepareSeconds|storedBytes)")) { // These measure Karst, not the map.
            assertThat(now).as(place).isEqualTo(released);
        }
    }
}
