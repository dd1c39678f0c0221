package karst.app.arena;

import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How long a contestant may take over an answer, and how much it may print meanwhile. Thread-safe.
 *
 * <p>Time is counted in the supervisor's ticks, not read from a clock. So an agent is not blamed for a pause of the
 * whole process, such as Ctrl-Z or a long garbage collection.
 */
final class Leash {
    static final Duration TICK = Duration.ofMillis(10);

    private static final Duration START_UP = Duration.ofSeconds(5);
    private static final int MOST_CHARACTERS = 1_000_000;

    private final Duration timeout;
    private final Chatter chatter;
    private final Chatter.Lines lines;
    private final AtomicLong ticksLeft = new AtomicLong(Long.MAX_VALUE);
    private final AtomicLong printed = new AtomicLong();
    private volatile boolean startingUp;

    Leash(Duration timeout, Chatter chatter) {
        this.timeout = timeout;
        this.chatter = chatter;
        this.lines = chatter.listen();
    }

    /** Begins the wait for an answer, which may be longer if the agent has to start up first. */
    void tighten(boolean allowStartUp) {
        startingUp = allowStartUp;
        printed.set(0);
        // The first tick may come at once.
        ticksLeft.set(allowance().toMillis() / TICK.toMillis() + 1);
    }

    /** Ends the wait. */
    void slacken() {
        ticksLeft.set(Long.MAX_VALUE);
    }

    /** Counts one more tick, and throws if the contestant has gone too far. */
    void tick(Contestant contestant) throws Fault {
        contestant.inspect();
        checkPrinting();
        if (ticksLeft.decrementAndGet() < 0) {
            throw contestant.stalled("it gave no answer within " + inSeconds(timeout)
                    + (startingUp ? ", and " + inSeconds(START_UP) + " to start up" : ""));
        }
    }

    void checkPrinting() throws Fault {
        if (printed.get() > MOST_CHARACTERS) {
            throw new Fault("it flooded its output with more than " + MOST_CHARACTERS + " characters in one turn");
        }
    }

    /** Returns where the contestant's printing goes, to be counted and shown. */
    Writer printing() {
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) {
                printed.addAndGet(length);
                lines.write(text, offset, length);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {
                lines.close();
            }
        };
    }

    /** Tells the user something about the contestant. */
    void tell(String note) {
        chatter.tell(note);
    }

    private Duration allowance() {
        return startingUp ? timeout.plus(START_UP) : timeout;
    }

    private static String inSeconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
    }
}
