package karst.memory;

import karst.memory.ledger.Ledger;

/**
 * A limit on the memory that some searches take together. A search reserves memory as it grows, gives up if the budget
 * has no more, and releases it all when it ends or is dropped.
 *
 * <pre>{@code
 * PathOptions frugal = PathOptions.DEFAULT.withMemory(MemoryBudget.ofBytes(32 << 20));
 * }</pre>
 *
 * <p>Any number of finders and threads may share a budget. None of them ever waits for another. Before it refuses
 * memory that seems to be held by dropped searches, it asks for a garbage collection.
 */
public final class MemoryBudget {
    /** Half of the heap. All searches that are given no other budget share it, since they share the heap. */
    public static final MemoryBudget DEFAULT = new MemoryBudget(heapBytes() / 2);

    static {
        Ledger.register(budget -> ((MemoryBudget) budget).ledger);
    }

    private final long limit;
    private final Ledger ledger;

    private MemoryBudget(long limit) {
        this.limit = limit;
        this.ledger = new Ledger(limit);
    }

    /**
     * Makes a budget that is independent of all others.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    public static MemoryBudget ofBytes(long bytes) {
        if (bytes < 1) {
            throw new IllegalArgumentException("a memory budget of " + bytes + " bytes is not 1 or more");
        }
        return new MemoryBudget(bytes);
    }

    /**
     * Returns the size of the heap. The default budget, and every limit on what Karst stores, is a share of it. A
     * browser does not tell its size, so there it counts as 512 MB.
     */
    public static long heapBytes() {
        return HeapSize.MAX_BYTES;
    }

    /** Returns the limit. */
    public long bytes() {
        return limit;
    }

    /** Returns how much is reserved now, by running searches and by what finders keep for their next. */
    public long reservedBytes() {
        return ledger.reservedBytes();
    }

    /** Returns text such as {@code 128 MB, which is half of the heap}. */
    @Override
    public String toString() {
        String size = limit < 1 << 20 ? limit + " bytes" : (limit >> 20) + " MB";
        return size + (equals(DEFAULT) ? ", which is half of the heap" : ", which is its memory budget");
    }
}
