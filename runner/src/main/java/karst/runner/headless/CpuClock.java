package karst.runner.headless;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * A clock that counts a thread's CPU time and the time that it sleeps or waits, but not the time that it is kept from a
 * core. So a timeout does not depend on what else the machine is doing.
 */
public final class CpuClock implements RunClock {
    /** A thread that waits for input looks like one that waits for a core, so the clock runs at most this much slow. */
    public static final int MOST_SLOWDOWN = 10;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long began;
    private long lastWall;
    private long lastCpu;
    private long spent;

    @Override
    @SuppressWarnings("deprecation") // Java 17 has no threadId.
    public long nanosSpent(Thread thread, long since) {
        long wall = System.nanoTime();
        long cpu = threads.getThreadCpuTime(thread.getId());
        if (since != began) {
            began = since;
            spent = 0;
        } else if (thread.getState() == Thread.State.RUNNABLE) {
            spent += Math.max(cpu - lastCpu, (wall - lastWall) / MOST_SLOWDOWN);
        } else {
            spent += wall - lastWall;
        }
        lastWall = wall;
        lastCpu = cpu;
        return spent;
    }
}
