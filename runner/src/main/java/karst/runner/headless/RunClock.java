package karst.runner.headless;

/** Measures the time that counts towards a run's timeout. */
@FunctionalInterface
public interface RunClock {
    /** Counts all the time that passes. */
    RunClock WALL = (thread, since) -> System.nanoTime() - since;

    /**
     * Returns how long a thread has spent on what it is doing. One thread asks, every few milliseconds.
     *
     * @param since when that began, by {@code System.nanoTime}
     */
    long nanosSpent(Thread thread, long since);
}
