package karst.app;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example autograder in folders laid out as Gradescope's are. */
@DisabledOnOs(OS.WINDOWS)
class GradescopeIT {
    private static final Path EXAMPLES = Project.ROOT.resolve("examples");

    @Test
    void exampleWritesAScoreAndAnEntryForEachTest(@TempDir Path home) throws Exception {
        Path script = Files.copy(
                EXAMPLES.resolve("gradescope/run_autograder"), home.resolve("run_autograder"), COPY_ATTRIBUTES);
        Path tests = Files.createDirectories(home.resolve("source/tests"));
        Files.createSymbolicLink(home.resolve("source/karst.jar"), Project.ROOT.resolve("app/target/karst.jar"));
        Files.writeString(tests.resolve("SumTest.java"), """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import org.junit.jupiter.api.*;
                class SumTest {
                    @Test @Tag("points:2.5") void small() { assertEquals(4, Sum.of(2, 2)); }
                    @Test void large() { assertEquals(7, Sum.of(3, 4)); }
                }""");
        Files.writeString(
                Files.createDirectory(home.resolve("submission")).resolve("Sum.java"),
                "class Sum { static int of(int a, int b) { return a * b; } }");
        Path results = Files.createDirectory(home.resolve("results")).resolve("results.json");
        ProcessBuilder autograder = new ProcessBuilder(script.toString());
        autograder
                .environment()
                .merge(
                        "PATH",
                        System.getProperty("java.home") + "/bin",
                        (path, jdk) -> jdk + File.pathSeparator + path);

        Outcome outcome = Outcome.of(autograder);

        assertThat(outcome.status()).as("%s", outcome).isZero();
        JsonNode json = new ObjectMapper().readTree(results.toFile());
        assertThat(json.get("score").asDouble()).isEqualTo(2.5);
        assertThat(json.get("tests")
                        .valueStream()
                        .map(test ->
                                test.get("status").asText() + " " + test.get("score") + "/" + test.get("max_score")))
                .containsExactlyInAnyOrder("passed 2.5/2.5", "failed 0/1");
        assertThat(json.get("tests").toString()).contains("SumTest.java:5", "expected: <7> but was: <12>");
    }
}
