package karst.app.batch;

/**
 * Lets runs that share the heap go on side by side, or one alone. Unlike a {@code ReadWriteLock} it makes no object, so
 * a thread can wait here while a neighbour has filled the heap.
 */
public final class Turns {
    private int running;

    /** How many run alone or wait to. While there are any, no other starts. */
    private int loners;

    /** Waits for a turn. An interrupt is kept for later, since it ends the turns that this one waits for too. */
    public synchronized void begin(boolean alone) {
        if (alone) {
            loners++;
        }
        boolean interrupted = false;
        while (alone ? running > 0 : loners > 0) {
            try {
                wait();
            } catch (InterruptedException later) {
                interrupted = true;
            }
        }
        running++;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends a turn, which was begun with the same argument. */
    public synchronized void end(boolean alone) {
        running--;
        if (alone) {
            loners--;
        }
        notifyAll();
    }
}
