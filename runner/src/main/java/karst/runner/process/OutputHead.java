package karst.runner.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Drains a process's output on a thread of its own, so that printing never blocks, and keeps only the beginning. */
final class OutputHead {
    private static final int MOST_BYTES = 1 << 16;
    private static final long ENDING_MILLIS = 1_000;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final Thread reader;

    private OutputHead(InputStream output) {
        reader = new Thread(() -> drain(output), "child-output");
        reader.setDaemon(true);
    }

    static OutputHead of(InputStream output) {
        OutputHead head = new OutputHead(output);
        head.reader.start();
        return head;
    }

    private void drain(InputStream output) {
        byte[] buffer = new byte[8_192];
        try (output) {
            for (int count; (count = output.read(buffer)) >= 0; ) {
                kept.write(buffer, 0, Math.min(count, MOST_BYTES - kept.size()));
            }
        } catch (IOException killed) {
            return;
        }
    }

    /** Returns the text, once the process has ended. */
    String await() throws InterruptedException {
        reader.join(ENDING_MILLIS);
        return kept.toString(Charset.defaultCharset());
    }
}
