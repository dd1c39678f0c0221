package karst.path.query;

import java.util.concurrent.atomic.AtomicReferenceArray;
import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Query}s of a finder that no thread is using. A thread looks first in a slot of its own, far from the
 * others in memory, so threads that each ask a stream of short questions never wait for each other.
 */
public final class QueryPool {
    private static final int SLOTS = 2 * Runtime.getRuntime().availableProcessors();
    private static final int STRIDE = 32;
    private static final long MOST_BYTES = 1L << 28;

    private final AtomicReferenceArray<@Nullable Query> idle = new AtomicReferenceArray<>((SLOTS + 1) * STRIDE);

    private final MemoryBudget budget;

    public QueryPool(MemoryBudget budget) {
        this.budget = budget;
    }

    @Nullable
    public Query take() {
        for (int tried = 0; tried < SLOTS; tried++) {
            Query query = idle.get(slot(tried)) == null ? null : idle.getAndSet(slot(tried), null);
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
            if (idle.compareAndSet(slot(tried), null, query)) {
                return;
            }
        }
        query.release();
    }

    @SuppressWarnings("deprecation") // Its successor, threadId, is not in Java 17.
    private static int slot(int tried) {
        return (1 + (int) ((Thread.currentThread().getId() + tried) % SLOTS)) * STRIDE;
    }
}
