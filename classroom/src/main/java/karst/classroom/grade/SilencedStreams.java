package karst.classroom.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Keeps programs from the teacher's keyboard, and from the {@code System.err} on which the JDK prints their stack
 * traces, until it is closed. Karst's own messages do not go that way.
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
