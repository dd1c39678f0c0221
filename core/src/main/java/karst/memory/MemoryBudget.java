package karst.memory;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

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

    /** A reservation grows by an eighth more than it needs, so that a growing search seldom touches the shared sum. */
    private static final int HEADROOM_SHIFT = 3;

    private final long limit;
    private final AtomicLong reserved = new AtomicLong();

    /** Counts the times that a reservation was made or grew. */
    private final AtomicLong clock = new AtomicLong();

    private final Set<Holding> holdings = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private final ReferenceQueue<Reservation> dropped = new ReferenceQueue<>();

    private MemoryBudget(long limit) {
        this.limit = limit;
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
        for (Reference<?> next = dropped.poll(); next != null; next = dropped.poll()) {
            ((Holding) next).close();
        }
        return reserved.get();
    }

    /** Returns a reservation that holds nothing yet. */
    public Reservation reserve() {
        return new Reservation();
    }

    /** Returns text such as {@code 128 MB, which is half of the heap}. */
    @Override
    public String toString() {
        String size = limit < 1 << 20 ? limit + " bytes" : (limit >> 20) + " MB";
        return size + (equals(DEFAULT) ? ", which is half of the heap" : ", which is its memory budget");
    }

    private boolean take(long bytes, long ceiling) {
        for (long before = reservedBytes(); bytes <= ceiling - before; before = reserved.get()) {
            if (reserved.compareAndSet(before, before + bytes)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Takes back what belongs to searches that were dropped before they ended. Only the garbage collector knows which
     * those are, so it is asked, as the JDK does for direct buffers. But that is worth its pause only if reservations
     * that have lain unused since some time hold enough to make a difference.
     */
    private void reclaim(long unusedSince, long wanted) {
        List<Holding> suspects =
                holdings.stream().filter(holding -> holding.used < unusedSince).collect(Collectors.toList());
        if (suspects.stream().mapToLong(holding -> holding.bytes.get()).sum() < Math.max(wanted, limit / 16)) {
            return;
        }
        System.gc();
        for (Holding suspect : suspects) {
            suspect.used = clock.get();
            if (suspect.get() == null) {
                suspect.close();
            }
        }
    }

    /** A part of a budget, which goes back to it when it is released or is no longer reachable. Thread-safe. */
    public final class Reservation {
        private final Holding holding = new Holding(this);
        private final long created = clock.incrementAndGet();

        private Reservation() {}

        /** Returns how much this holds. */
        public long bytes() {
            return holding.bytes.get();
        }

        /** Makes this hold at least so many bytes, and tells whether the budget had them. */
        public boolean growTo(long bytes) {
            if (growTo(bytes, limit)) {
                return true;
            }
            if (bytes > limit) {
                return false;
            }
            // Searches that are still alive have had a slice during the later half of this one's life.
            reclaim((created + clock.get() + 1) / 2, bytes - bytes() - (limit - reserved.get()));
            return growTo(bytes, limit);
        }

        /** Does the same for a cache: only while that leaves half of the budget free for searches. */
        public boolean growCacheTo(long bytes) {
            return growTo(bytes, limit / 2);
        }

        /** Gives back all that this holds. It may grow again. */
        public void release() {
            holding.close();
        }

        private boolean growTo(long bytes, long ceiling) {
            long more = bytes - bytes();
            holding.used = clock.get();
            return more <= 0 || add(more + (bytes >> HEADROOM_SHIFT), ceiling) || add(more, ceiling);
        }

        private boolean add(long bytes, long ceiling) {
            if (bytes < 0 || !take(bytes, ceiling)) {
                return false;
            }
            holding.used = clock.incrementAndGet();
            holding.bytes.addAndGet(bytes);
            holdings.add(holding);
            return true;
        }
    }

    /** The budget's record of a reservation, which outlives it. */
    private final class Holding extends WeakReference<Reservation> {
        private final AtomicLong bytes = new AtomicLong();

        /** When its owner last asked for memory, new or not. A stale value costs at most a collection. */
        private long used;

        Holding(Reservation reservation) {
            super(reservation, dropped);
        }

        void close() {
            holdings.remove(this);
            reserved.addAndGet(-bytes.getAndSet(0));
        }
    }
}
