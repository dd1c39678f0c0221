package karst.runner.execute;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** The stream behind a run's {@code System.out} or {@code err}. It passes text on at once, until the run ends. */
final class ProgramOutputStream extends OutputStream {
    private final PrintWriter target;
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** The first bytes of a character whose last have yet to come. */
    private ByteBuffer unfinished = ByteBuffer.allocate(0);

    private boolean midLine;
    private boolean ended;

    ProgramOutputStream(PrintWriter target) {
        this.target = target;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (ended || length == 0) {
            return;
        }
        unfinished = ByteBuffer.allocate(unfinished.remaining() + length)
                .put(unfinished)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(unfinished.remaining());
        decoder.decode(unfinished, text, false);
        target.append(text.flip()).flush();
        midLine = bytes[offset + length - 1] != '\n';
    }

    /** Finishes the last line, so that whatever Karst prints next has its own, and drops all later output. */
    synchronized void end() {
        if (midLine && !ended) {
            target.append('\n').flush();
        }
        ended = true;
    }
}
