package karst.path;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Query}s of a finder that no thread is using. A thread looks first in a slot of its own, far from the
 * others in memory, so threads that each ask a stream of short questions never wait for each other.
 */
final class QueryPool {
    private static final int SLOTS = 2 * Runtime.getRuntime().availableProcessors();
    private static final int STRIDE = 32;

    private final AtomicReferenceArray<@Nullable Query> idle = new AtomicReferenceArray<>((SLOTS + 1) * STRIDE);

    @Nullable
    Query take() {
        for (int tried = 0; tried < SLOTS; tried++) {
            Query query = idle.get(slot(tried)) == null ? null : idle.getAndSet(slot(tried), null);
            if (query != null) {
                return query;
            }
        }
        return null;
    }

    /** Keeps a query if there is room. */
    void give(Query query) {
        int tried = 0;
        while (tried < SLOTS && !idle.compareAndSet(slot(tried), null, query)) {
            tried++;
        }
    }

    @SuppressWarnings("deprecation") // Its successor, threadId, is not in Java 17.
    private static int slot(int tried) {
        return (1 + (int) ((Thread.currentThread().getId() + tried) % SLOTS)) * STRIDE;
    }
}
