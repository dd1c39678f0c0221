package karst.path.query;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Query}s of a finder that no thread is using. A thread looks first in a slot of its own, far from the
 * others in memory, so threads that each ask a stream of short questions never wait for each other.
 */
public final class QueryPool {
    private static final int SLOTS = 2 * Runtime.getRuntime().availableProcessors();
    private static final long MOST_BYTES = 1L << 28;

    private final Slot[] idle = new Slot[SLOTS];
    private final MemoryBudget budget;

    public QueryPool(MemoryBudget budget) {
        this.budget = budget;
        Arrays.setAll(idle, index -> new Slot());
    }

    @Nullable
    public Query take() {
        for (int tried = 0; tried < SLOTS; tried++) {
            Slot slot = slot(tried);
            Query query = slot.get() == null ? null : slot.getAndSet(null);
            if (query != null) {
                return query;
            }
        }
        return null;
    }

    /** Keeps a query if there is room, and its memory is little enough to hold for the next. Else it is released. */
    public void give(Query query) {
        long bytes = query.reservedBytes();
        boolean keeps = bytes <= budget.bytes() / 1024
                || (bytes <= Math.min(budget.bytes() / 8, MOST_BYTES) && budget.reservedBytes() <= budget.bytes() / 2);
        for (int tried = 0; keeps && tried < SLOTS; tried++) {
            if (slot(tried).compareAndSet(null, query)) {
                return;
            }
        }
        query.release();
    }

    @SuppressWarnings("deprecation") // Its successor, threadId, is not in Java 17.
    private Slot slot(int tried) {
        return idle[(int) ((Thread.currentThread().getId() + tried) % SLOTS)];
    }

    /** A reference with 64 bytes of padding after it, so that no two share a cache line. */
    @SuppressWarnings({"serial", "unused"}) // It is never serialized, and padding is never read.
    private static final class Slot extends AtomicReference<@Nullable Query> {
        private long pad0;
        private long pad1;
        private long pad2;
        private long pad3;
        private long pad4;
        private long pad5;
        private long pad6;
        private long pad7;
    }
}
