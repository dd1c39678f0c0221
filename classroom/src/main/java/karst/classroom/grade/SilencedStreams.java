package karst.classroom.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Replaces {@code System.in} and {@code System.err} until it is closed, so that programs neither read the teacher's
 * keyboard nor have the JDK print their stack traces. Karst's own messages do not go that way.
 */
final class SilencedStreams implements AutoCloseable {
    private final InputStream in = System.in;
    private final PrintStream err = System.err;

    SilencedStreams() {
        System.setIn(new ByteArrayInputStream(new byte[0])); // Unlike the null stream, this survives being closed.
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    @Override
    public void close() {
        System.setIn(in);
        System.setErr(err);
    }
}
