package karst.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * How a command ended.
 *
 * @param status its exit status
 * @param out what it wrote to stdout, with plain line feeds
 * @param err likewise for stderr
 */
public record Outcome(int status, String out, String err) {

    /** Evens out the line ends. */
    public Outcome {
        out = out.replace("\r\n", "\n");
        err = err.replace("\r\n", "\n");
    }

    /** Runs a process to its end, with nothing on its stdin. */
    public static Outcome of(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("karst-test", ".out");
        Path err = Files.createTempFile("karst-test", ".err");
        builder.environment().remove("JAVA_TOOL_OPTIONS"); // Java would announce it on stderr.
        // A game that one command leaves unfinished must not be offered to the next, unless a test wants that.
        builder.environment()
                .compute(
                        "XDG_STATE_HOME",
                        (name, given) -> given == null || given.equals(System.getenv(name))
                                ? freshState().toString()
                                : given);
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Outcome(
                    process.exitValue(),
                    new String(Files.readAllBytes(out), UTF_8),
                    new String(Files.readAllBytes(err), UTF_8));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    private static Path freshState() {
        return Project.ROOT.resolve("app/target/state/" + UUID.randomUUID());
    }

    /** Checks that the command was refused in one line that has all these parts, and printed nothing else. */
    public void assertRefused(String... parts) {
        assertThat(err).startsWith("karst: ").hasLineCount(1).contains(parts).doesNotContain("Exception");
        assertThat(out).isEmpty();
        assertThat(status).isEqualTo(2);
    }
}
