package karst.app.testing;

import java.time.Duration;

/** Waits for another process or thread to get somewhere. The limit only stops a hang; it measures nothing. */
public final class Eventually {
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private Eventually() {}

    /** Assertions that may not hold yet. */
    @FunctionalInterface
    public interface Check {
        /** Throws an {@link AssertionError} if they do not. */
        void run() throws Exception;
    }

    /** Repeats a check until it passes. */
    public static void eventually(Check check) throws Exception {
        long began = System.nanoTime();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() - began > PATIENCE.toNanos()) {
                    throw notYet;
                }
                Thread.sleep(25);
            }
        }
    }
}
