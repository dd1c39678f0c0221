package karst.runner.execute;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes a full heap fail the programs of a batch, and not the threads of Karst's own that work beside them.
 *
 * <p>An {@code OutOfMemoryError} strikes whichever thread allocates next. But Java clears every soft reference before
 * it throws one. So a block that is held softly gives that thread room, and its absence tells each program, at its next
 * checkpoint, to throw the error itself.
 */
public final class HeapGuard {
    // The gap between these shares of the heap keeps one collection from following another.
    private static final double NEARLY_FULL = 0.65;
    private static final double LOOKS_FULL = 0.75;

    private static final int MOST_RECOVERY_ROUNDS = 100;
    private static final long RECOVERY_MILLIS = 20;

    /** The class loaders of the runs that ended while the heap was full. */
    private static final Set<ClassLoader> ABANDONED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Null until the guard is on. */
    private static volatile @Nullable SoftReference<byte[]> cushion;

    private static volatile boolean wasFull;

    private HeapGuard() {}

    /** Turns the guard on, for the rest of this JVM's life. */
    public static synchronized void enable() {
        if (cushion == null) {
            cushion = new SoftReference<>(new byte[HeapReserve.BYTES]);
        }
    }

    /** Is called at each checkpoint, and throws if the heap has filled. */
    static void check() {
        if (isCushionGone()) {
            renew();
        }
    }

    private static boolean isCushionGone() {
        SoftReference<byte[]> held = cushion;
        return held != null && held.get() == null;
    }

    /** Java may also clear a reference that has not been used for a while. */
    private static synchronized void renew() {
        if (isCushionGone()) {
            System.gc();
            if (!hasRoom()) {
                wasFull = true;
                throw new OutOfMemoryError("Java heap space");
            }
            cushion = new SoftReference<>(new byte[HeapReserve.BYTES]);
        }
    }

    /** Tells whether setting a block aside now could take the room that the cushion is there to leave. */
    static boolean isShortOfRoom() {
        return cushion != null && !hasRoom();
    }

    /** A collector cannot use the last tenth or so. */
    private static boolean hasRoom() {
        return bytesInUse() + 2L * HeapReserve.BYTES < Runtime.getRuntime().maxMemory() / 10 * 9;
    }

    /** Tells whether most of the heap is in use, garbage aside. It is quick unless the heap looks full. */
    public static boolean isHeapNearlyFull() {
        if (shareInUse() < LOOKS_FULL) {
            return false;
        }
        System.gc();
        if (shareInUse() < NEARLY_FULL) {
            return false;
        }
        wasFull = true;
        return true;
    }

    /** Notes that a run is over. */
    static void noteEnd(ClassLoader loader) {
        if (wasFull || isCushionGone()) {
            ABANDONED.add(loader);
        }
    }

    /**
     * Waits a while for the memory of the runs that met a full heap, so that the next is not blamed for it. A run's
     * static fields last until its threads have ended, and until the JIT has done with its methods.
     */
    public static void awaitRecovery() throws InterruptedException {
        for (int round = 0; round < MOST_RECOVERY_ROUNDS && !ABANDONED.isEmpty(); round++) {
            System.gc();
            MILLISECONDS.sleep(RECOVERY_MILLIS);
        }
        ABANDONED.clear();
        wasFull = false;
    }

    private static double shareInUse() {
        return (double) bytesInUse() / Runtime.getRuntime().maxMemory();
    }

    private static long bytesInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
