package karst.heap;

import java.util.Arrays;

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

    // What an item can take, just as the arrays have doubled.
    private static final int BYTES_IN_RING = 16;
    private static final int BYTES_BEYOND = 64;

    private static final int[] NO_ITEMS = {};

    private final int[][] buckets = new int[BUCKETS][];
    private final int[] counts = new int[BUCKETS];

    // How many items have been added in all, and how many of them are not in the ring.
    private long added;
    private long gone;

    // The heap holds numbers of entries, each with an item and a key. The free ones are chained through the items.
    private final IndexedHeap beyond = new IndexedHeap();
    private int[] itemsBeyond = {};
    private int entries;
    private int freeEntry;

    /** A key belongs in bucket number {@code (key - base) * density}, which has that place in the ring. */
    private double base;

    private double density;
    private long number;

    private int[] wave = NO_ITEMS;
    private int wavesFromBucket;

    public WaveQueue() {
        Arrays.fill(buckets, NO_ITEMS);
    }

    /** Empties the queue, and sets the width of a bucket. */
    public void clear(double width) {
        Arrays.fill(counts, 0);
        added = 0;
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
            added++;
            addBeyond(item, key);
        } else {
            addTo(bucket, item);
        }
    }

    /** Returns where in the ring a key belongs, or BEYOND. */
    public int bucketOf(double key) {
        double ahead = (key - base) * density - (double) number;
        return ahead < BUCKETS ? ((int) number + Math.max(0, (int) ahead)) & (BUCKETS - 1) : BEYOND;
    }

    public void addTo(int bucket, int item) {
        int count = counts[bucket]++;
        if (count == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], Math.max(FIRST_CAPACITY, 2 * count));
        }
        buckets[bucket][count] = item;
        added++;
    }

    /** Moves on to the lowest bucket that holds anything, and tells whether there is one. */
    public boolean seek() {
        if (counts[current()] > 0) {
            return true;
        }
        wavesFromBucket = 0;
        if (added > gone) {
            while (counts[current()] == 0) {
                number++;
            }
        } else if (beyond.isEmpty()) {
            return false;
        } else {
            base = lowestBeyond();
            number = 0;
        }
        while (!beyond.isEmpty() && (lowestBeyond() - base) * density - (double) number < BUCKETS) {
            double key = lowestBeyond();
            int entry = beyond.poll();
            added--;
            gone--;
            add(itemsBeyond[entry], key);
            itemsBeyond[entry] = freeEntry;
            freeEntry = entry;
        }
        return true;
    }

    /** Returns a key that none in the current bucket is below. */
    public double floor() {
        return base + (double) number / density;
    }

    /** Returns a key that none in a later bucket is below. */
    public double ceiling() {
        return base + (double) (number + 1) / density;
    }

    /** Returns how many items the current bucket holds. */
    public int size() {
        return counts[current()];
    }

    public int peek(int index) {
        return buckets[current()][index];
    }

    /** Empties the current bucket, and lends its items until the next call. */
    public int[] takeWave() {
        wave = size() <= wave.length ? wave : new int[2 * size()];
        System.arraycopy(buckets[current()], 0, wave, 0, size());
        gone += counts[current()];
        counts[current()] = 0;
        wavesFromBucket++;
        return wave;
    }

    /** Returns how many waves the current bucket has given. */
    public int wavesFromBucket() {
        return wavesFromBucket;
    }

    public long added() {
        return added;
    }

    public long bytes() {
        return (added - gone) * BYTES_IN_RING + (long) entries * BYTES_BEYOND;
    }

    private int current() {
        return (int) number & (BUCKETS - 1);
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
