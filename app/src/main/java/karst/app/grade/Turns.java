package karst.app.grade;

/**
 * Lets submissions run side by side, or one alone. Unlike a {@code ReadWriteLock} it makes no object, so a thread can
 * wait here while a neighbour has filled the heap.
 */
final class Turns {
    private int running;

    /** How many run alone or wait to. While there are any, no other starts. */
    private int loners;

    synchronized void begin(boolean alone) throws InterruptedException {
        if (alone) {
            loners++;
        }
        while (alone ? running > 0 : loners > 0) {
            wait();
        }
        running++;
    }

    synchronized void end(boolean alone) {
        running--;
        if (alone) {
            loners--;
        }
        notifyAll();
    }
}
