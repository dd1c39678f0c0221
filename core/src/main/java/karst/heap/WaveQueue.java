package karst.heap;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A queue for a search whose keys never fall. It sorts them only into buckets, and hands out all of the lowest bucket
 * at once, as a <em>wave</em>. A search that uses it must reopen what it finds a cheaper way to, and may trust only the
 * {@link #floor}; then it is exact all the same.
 *
 * <p>The buckets form a ring. Keys beyond it wait in a heap, so any spread of costs is safe, and with buckets of no
 * width the order is exact.
 *
 * <p>It is no twin of {@link BucketQueue}, which keeps a key with each item, to give them out one by one in
 * exact order, and needs a bound on each step. A search's speed comes from storing no keys and sorting nothing.
 */
public final class WaveQueue {
    public static final int BEYOND = -1;

    private static final int BUCKETS = 1 << 9;
    private static final int FIRST_CAPACITY = 16;

    // What an item can take, if its array doubles.
    private static final int BYTES_IN_RING = 8;
    private static final int BYTES_BEYOND = 64;

    private static final int[] NO_ITEMS = {};

    private final int[][] buckets = new int[BUCKETS][];
    private final int[] counts = new int[BUCKETS];

    /** How many items have left the ring, or wait beyond it. */
    private long gone;

    /** The length of all the arrays of items together. */
    private long capacity;

    // The heap holds numbers of entries, each with an item and a key. The free ones are chained through the items.
    private final IndexedHeap beyond = new IndexedHeap();
    private int[] itemsBeyond = {};
    private int entries;
    private int freeEntry;

    /** A key belongs in bucket number {@code (key - base) * density}, which has that place in the ring. */
    private double base;

    private double density;

    /** The number of the current bucket, which is whole, and its place in the ring. */
    private double number;

    private int current;

    /** The arrays of buckets that have been passed. Reusing the latest keeps the queue small, and in the cache. */
    private final Deque<int[]> spares = new ArrayDeque<>();

    private int[] wave = NO_ITEMS;
    private int wavesFromBucket;

    public WaveQueue() {
        Arrays.fill(buckets, NO_ITEMS);
    }

    /** Empties the queue, and sets the width of a bucket. */
    public void clear(double width) {
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            spare(bucket);
        }
        Arrays.fill(counts, 0);
        gone = 0;
        beyond.clear();
        entries = 0;
        freeEntry = -1;
        density = Math.min(1 / width, Double.MAX_VALUE);
        base = 0;
        number = 0;
        wavesFromBucket = 0;
    }

    public void add(int item, double key) {
        int bucket = bucketOf(key);
        if (bucket == BEYOND) {
            addBeyond(item, key);
        } else {
            addTo(bucket, item);
        }
    }

    /** Returns where in the ring a key belongs, or BEYOND. */
    public int bucketOf(double key) {
        double ahead = (key - base) * density - number;
        return ahead < BUCKETS ? (current + (ahead < 0 ? 0 : (int) ahead)) & (BUCKETS - 1) : BEYOND;
    }

    public void addTo(int bucket, int item) {
        int count = counts[bucket]++;
        if (count == buckets[bucket].length) {
            grow(bucket, count);
        }
        buckets[bucket][count] = item;
    }

    private void grow(int bucket, int count) {
        if (count == 0 && !spares.isEmpty()) {
            buckets[bucket] = spares.pop();
        } else {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], Math.max(FIRST_CAPACITY, 2 * count));
            capacity += buckets[bucket].length - count;
        }
    }

    private void spare(int bucket) {
        if (buckets[bucket].length > 0) {
            spares.push(buckets[bucket]);
            buckets[bucket] = NO_ITEMS;
        }
    }

    /** Moves on to the lowest bucket that holds anything, and tells whether there is one. */
    public boolean seek() {
        if (counts[current] > 0) {
            return true;
        }
        wavesFromBucket = 0;
        spare(current);
        int ahead = 1;
        while (ahead < BUCKETS && counts[(current + ahead) & (BUCKETS - 1)] == 0) {
            ahead++;
        }
        if (ahead < BUCKETS) {
            number += ahead;
            current = (current + ahead) & (BUCKETS - 1);
        } else if (beyond.isEmpty()) {
            return false;
        } else {
            base = lowestBeyond();
            number = 0;
        }
        while (!beyond.isEmpty() && (lowestBeyond() - base) * density - number < BUCKETS) {
            double key = lowestBeyond();
            int entry = beyond.poll();
            gone--;
            add(itemsBeyond[entry], key);
            itemsBeyond[entry] = freeEntry;
            freeEntry = entry;
        }
        return true;
    }

    /** Returns a key that none in the current bucket is below. */
    public double floor() {
        return base + number / density;
    }

    /** Returns a key that none in a later bucket is below. */
    public double ceiling() {
        return base + (number + 1) / density;
    }

    /** Returns how many items the current bucket holds. */
    public int size() {
        return counts[current];
    }

    public int peek(int index) {
        return buckets[current][index];
    }

    /** Empties the current bucket, and lends its items until the next call. */
    public int[] takeWave() {
        int[] lent = wave;
        wave = buckets[current];
        buckets[current] = lent;
        gone += counts[current];
        counts[current] = 0;
        wavesFromBucket++;
        return wave;
    }

    /** Returns how many waves the current bucket has given. */
    public int wavesFromBucket() {
        return wavesFromBucket;
    }

    /** Returns how many items have been added in all. */
    public long added() {
        long added = gone;
        for (int count : counts) {
            added += count;
        }
        return added;
    }

    public long bytes() {
        return capacity * BYTES_IN_RING + (long) entries * BYTES_BEYOND;
    }

    private double lowestBeyond() {
        return Double.longBitsToDouble(beyond.lowestKey());
    }

    private void addBeyond(int item, double key) {
        gone++;
        int entry = freeEntry;
        if (entry >= 0) {
            freeEntry = itemsBeyond[entry];
        } else {
            entry = entries++;
            if (entry == itemsBeyond.length) {
                itemsBeyond = Arrays.copyOf(itemsBeyond, Math.max(FIRST_CAPACITY, 2 * entry));
            }
        }
        itemsBeyond[entry] = item;
        beyond.offer(entry, IndexedHeap.keyOf(key));
    }
}
