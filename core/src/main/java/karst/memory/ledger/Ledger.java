package karst.memory.ledger;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The accounts of a {@code MemoryBudget}, which only this module may draw on. Thread-safe, and takes no lock. */
public final class Ledger {
    /** A reservation grows by an eighth more than it needs, so that a growing search seldom touches the shared sum. */
    private static final int HEADROOM_SHIFT = 3;

    private static volatile @Nullable Function<Object, Ledger> reader;

    private final long limit;
    private final AtomicLong reserved = new AtomicLong();

    /** Counts the times that a reservation was made or grew. */
    private final AtomicLong clock = new AtomicLong();

    private final Set<Holding> holdings = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private final ReferenceQueue<Reservation> dropped = new ReferenceQueue<>();

    public Ledger(long limit) {
        this.limit = limit;
    }

    /** The budget's class calls this as it is loaded, so that it needs no public way to its ledger. */
    public static void register(Function<Object, Ledger> budgets) {
        reader = budgets;
    }

    /** Returns an empty reservation in a {@code MemoryBudget}, which this package cannot name. */
    public static Reservation reserve(Object budget) {
        return Objects.requireNonNull(reader).apply(budget).new Reservation();
    }

    public long reservedBytes() {
        for (Reference<?> next = dropped.poll(); next != null; next = dropped.poll()) {
            ((Holding) next).close();
        }
        return reserved.get();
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
