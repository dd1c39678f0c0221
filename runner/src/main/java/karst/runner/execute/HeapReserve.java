package karst.runner.execute;

import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** A block of memory that is set aside while programs run, so that there is room to report one that fills the heap. */
public final class HeapReserve {
    /** The collector hands out whole regions, each of about a two-thousandth of the heap. */
    static final int BYTES = (int) Math.min(64 << 20, Math.max(4 << 20, MemoryBudget.heapBytes() >> 10));

    private static byte @Nullable [] kept;

    private HeapReserve() {}

    static synchronized void keep() {
        if (kept == null && !HeapGuard.isShortOfRoom()) {
            kept = new byte[BYTES];
        }
    }

    /** Frees it until the next run starts. Call this before making any object to report a failure. */
    public static synchronized void release() {
        kept = null;
    }
}
