package karst.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.ref.Reference;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * A writer to a terminal whose last line shows a status. Any other text erases the status first, so that the two never
 * share a line; the progress bar library would print over it.
 */
final class ProgressLine extends Writer {
    private final PrintWriter err;
    private int drawn;
    private boolean taken;

    ProgressLine(PrintWriter err) {
        this.err = err;
    }

    /** Shows a status, unless a line of text is unfinished. */
    synchronized void draw(String status) {
        if (!taken) {
            err.append('\r').append(status).flush();
            drawn = status.length();
        }
    }

    /** Returns the width of stderr's terminal, or 0 if it is none or that cannot be told. This loads native code. */
    static int columnsOfStderr() {
        Logger jline = Logger.getLogger("org.jline");
        jline.setLevel(Level.OFF); // On a full disk it would warn that it cannot unpack its native code.
        try {
            TerminalProvider system = TerminalProvider.load(TerminalBuilder.PROP_PROVIDER_JNI);
            return system.isSystemStream(SystemStream.Error) ? system.systemStreamWidth(SystemStream.Error) : 0;
        } catch (IOException | RuntimeException | LinkageError noNativeCode) {
            return 0;
        } finally {
            Reference.reachabilityFence(jline); // A logger that is collected forgets its level.
        }
    }

    @Override
    public synchronized void write(char[] text, int offset, int length) {
        if (length > 0) {
            erase();
            err.write(text, offset, length);
            taken = text[offset + length - 1] != '\n';
        }
    }

    @Override
    public void flush() {
        err.flush();
    }

    @Override
    public synchronized void close() {
        erase();
        taken = true;
        flush();
    }

    private void erase() {
        if (drawn > 0) {
            err.append('\r').append(" ".repeat(drawn)).append('\r');
            drawn = 0;
        }
    }
}
