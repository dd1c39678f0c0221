package karst.classroom.agent;

import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Enforces how long an agent may take over an answer, and how much it may print meanwhile. Thread-safe.
 *
 * <p>Time is counted in the supervisor's ticks, not read from a clock. So an agent is not blamed for a pause of the
 * whole process, such as Ctrl-Z or a long garbage collection.
 */
final class AgentLimits {
    static final Duration TICK = Duration.ofMillis(10);

    private static final Duration START_UP = Duration.ofSeconds(5);
    private static final int MOST_CHARACTERS = 1_000_000;

    private final Duration timeout;
    private final AgentLog log;
    private final AgentLog.Lines lines;
    private final AtomicLong ticksLeft = new AtomicLong(Long.MAX_VALUE);
    private final AtomicLong printed = new AtomicLong();
    private volatile boolean startingUp;

    AgentLimits(Duration timeout, AgentLog log) {
        this.timeout = timeout;
        this.log = log;
        this.lines = log.newWriter();
    }

    /** Begins the wait for an answer, which may be longer if the agent has to start up first. */
    void startTimer(boolean allowStartUp) {
        startingUp = allowStartUp;
        printed.set(0);
        // The first tick may come at once.
        ticksLeft.set(allowance().toMillis() / TICK.toMillis() + 1);
    }

    /** Ends the wait. */
    void stopTimer() {
        ticksLeft.set(Long.MAX_VALUE);
    }

    /** Counts one more tick, and throws if the agent has passed a limit. */
    void tick(RunningAgent agent) throws AgentFault {
        agent.checkResources();
        checkOutput();
        if (ticksLeft.decrementAndGet() < 0) {
            throw agent.timedOut("it gave no answer within " + inSeconds(timeout)
                    + (startingUp ? ", and " + inSeconds(START_UP) + " to start up" : ""));
        }
    }

    void checkOutput() throws AgentFault {
        if (printed.get() > MOST_CHARACTERS) {
            throw new AgentFault("it flooded its output with more than " + MOST_CHARACTERS + " characters in one turn");
        }
    }

    /** Returns where the agent's own output goes, to be counted and shown. */
    Writer output() {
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

    /** Tells the user something about the agent. */
    void tell(String note) {
        log.tell(note);
    }

    private Duration allowance() {
        return startingUp ? timeout.plus(START_UP) : timeout;
    }

    private static String inSeconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
    }
}
