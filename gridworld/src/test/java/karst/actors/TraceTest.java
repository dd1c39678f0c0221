package karst.actors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Runs a program whose output on the original GridWorld is known. It needs a Java of its own to seed Math.random. */
class TraceTest {
    private static final Path FOLDER = Path.of("src", "test", "resources");

    @Test
    void printsExactlyWhatTheOriginalPrinted() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FOLDER.resolve("GridWorldTrace.java").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .isEqualToNormalizingNewlines(Files.readString(FOLDER.resolve("GridWorldTrace.txt")));
    }
}
