package karst.runner.execute;

import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** A block of memory that is set aside while programs run, so that there is room to report one that fills the heap. */
public final class HeapReserve {
    /** The collector hands out whole regions, each of about a two-thousandth of the heap. */
    private static final int BYTES = (int) Math.min(64 << 20, Math.max(4 << 20, MemoryBudget.heapBytes() >> 10));

    // The gap between these shares of the heap keeps one collection from following another.
    private static final double NEARLY_FULL = 0.65;
    private static final double LOOKS_FULL = 0.75;

    private static byte @Nullable [] kept;

    private HeapReserve() {}

    static synchronized void keep() {
        if (kept == null) {
            kept = new byte[BYTES];
        }
    }

    /** Tells whether most of the heap is in use, garbage aside. It is quick unless the heap looks full. */
    public static boolean isHeapNearlyFull() {
        if (shareInUse() < LOOKS_FULL) {
            return false;
        }
        System.gc();
        return shareInUse() >= NEARLY_FULL;
    }

    private static double shareInUse() {
        Runtime java = Runtime.getRuntime();
        return (double) (java.totalMemory() - java.freeMemory()) / java.maxMemory();
    }

    /** Frees it until the next run starts. Call this before making any object to report a failure. */
    public static synchronized void release() {
        kept = null;
    }
}
