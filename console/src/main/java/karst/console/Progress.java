package karst.console;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar on stderr, if that is a terminal. It appears only once the work has taken a while, since asking about
 * the terminal loads native code; and it leaves nothing behind. Thread-safe.
 */
public final class Progress implements AutoCloseable {
    private static final Duration DELAY = Duration.ofMillis(700);
    private static final int REDRAW_MILLIS = 200;
    private static final int NARROWEST = 40;
    private static final int WIDEST = 100;

    private final ProgressLine line;
    private final PrintWriter messages;
    private final AtomicLong done = new AtomicLong();
    private volatile @Nullable ProgressBar bar;
    private boolean closed;

    private Progress(PrintWriter err) {
        line = new ProgressLine(err);
        messages = new PrintWriter(line);
    }

    /**
     * Starts to count.
     *
     * @param things what is counted, such as "games"
     * @param err the process's stderr
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static Progress of(long total, String things, PrintWriter err) {
        Progress progress = new Progress(err);
        // A user's code may be filling the heap. The future then takes the error, and the work goes on without a bar.
        CompletableFuture.runAsync(
                () -> progress.show(total, things),
                CompletableFuture.delayedExecutor(DELAY.toMillis(), TimeUnit.MILLISECONDS, Runnable::run));
        return progress;
    }

    /** Returns where to print meanwhile, so that a message and the bar never share a line. */
    public PrintWriter messages() {
        return messages;
    }

    /** Counts one more. */
    public void step() {
        show(done.incrementAndGet());
    }

    /** Sets the count. */
    public void stepTo(long count) {
        done.set(count);
        show(count);
    }

    private void show(long count) {
        ProgressBar shown = bar;
        if (shown != null) {
            shown.stepTo(count);
        }
    }

    private synchronized void show(long total, String things) {
        int columns = closed ? 0 : ProgressLine.columnsOfStderr();
        if (columns >= NARROWEST) {
            bar = new ProgressBarBuilder()
                    .setTaskName(things)
                    .setInitialMax(total)
                    .startsFrom(done.get(), DELAY)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(line::draw, Math.min(WIDEST, columns - 1)))
                    .build();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (bar != null) {
            bar.close();
        }
        line.close();
    }
}
