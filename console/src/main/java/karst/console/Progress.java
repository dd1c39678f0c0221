package karst.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.Logger;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/**
 * A bar on stderr, if that is a terminal. It appears only once the work has taken a while, since asking about the
 * terminal loads native code; and it leaves nothing behind. Thread-safe.
 */
public final class Progress implements AutoCloseable {
    private static final Duration DELAY = Duration.ofMillis(700);
    private static final int REDRAW_MILLIS = 200;
    private static final int NARROWEST = 40;
    private static final int WIDEST = 100;

    private final LastLine screen;
    private final PrintWriter messages;
    private final AtomicLong done = new AtomicLong();
    private volatile @Nullable ProgressBar bar;
    private boolean closed;

    private Progress(PrintWriter err) {
        screen = new LastLine(err);
        messages = new PrintWriter(screen);
    }

    /**
     * Starts to count.
     *
     * @param things what is counted, such as "games"
     * @param err the process's stderr
     */
    public static Progress of(long total, String things, PrintWriter err) {
        Progress progress = new Progress(err);
        Thread later = new Thread(() -> progress.showLater(total, things), "progress");
        later.setDaemon(true);
        later.start();
        return progress;
    }

    /** Returns where to print meanwhile, so that a message and the bar never share a line. */
    public PrintWriter messages() {
        return messages;
    }

    /** Counts one more. */
    public void step() {
        long count = done.incrementAndGet();
        ProgressBar shown = bar;
        if (shown != null) {
            shown.stepTo(count);
        }
    }

    private void showLater(long total, String things) {
        try {
            Thread.sleep(DELAY.toMillis());
            show(total, things);
        } catch (InterruptedException | OutOfMemoryError noBar) {
            // A user's code may be filling the heap, and the work goes on without a bar.
        }
    }

    private synchronized void show(long total, String things) {
        int columns = closed ? 0 : columnsOfTerminal();
        if (columns >= NARROWEST) {
            bar = new ProgressBarBuilder()
                    .setTaskName(things)
                    .setInitialMax(total)
                    .startsFrom(done.get(), DELAY)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(screen::draw, Math.min(WIDEST, columns - 1)))
                    .build();
        }
    }

    /** Returns 0 if stderr is no terminal, or if that cannot be told. */
    private static int columnsOfTerminal() {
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
    public synchronized void close() {
        closed = true;
        if (bar != null) {
            bar.close();
        }
        screen.close();
    }

    /** The terminal's last line, which the bar gives up to any message. */
    private static final class LastLine extends Writer {
        private final PrintWriter err;
        private int drawn;
        private boolean taken;

        LastLine(PrintWriter err) {
            this.err = err;
        }

        synchronized void draw(String bar) {
            if (!taken) {
                err.append('\r').append(bar).flush();
                drawn = bar.length();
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
}
