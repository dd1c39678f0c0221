package karst.path;

import java.util.Arrays;
import karst.heap.IndexedHeap;

/**
 * A queue for a search whose keys never fall. It sorts them only into narrow buckets, first in and first out, so that
 * adding and taking are a few stores each. A search that uses it must reopen what it finds a cheaper way to, and may
 * stop only at the {@link #bound}; then it is exact all the same.
 *
 * <p>The buckets form a ring. Keys beyond it wait in a heap, so any spread of costs is safe, and with buckets of no
 * width the order is exact.
 */
final class BucketQueue {
    static final int NONE = -1;

    private static final int BUCKETS = 1 << 12;

    // Entries are chained by next. The first BUCKETS of them hold no item, and head the buckets; the rest are in a
    // bucket, in the heap, or in the chain of free ones. An empty bucket is its own tail.
    private int[] next = new int[2 * BUCKETS];
    private int[] items = new int[2 * BUCKETS];
    private int entries = BUCKETS;
    private int free = NONE;

    private final int[] tails = new int[BUCKETS];
    private final double[] lowestKeys = new double[BUCKETS];
    private final long[] inUse = new long[BUCKETS / Long.SIZE];

    private final IndexedHeap beyond = new IndexedHeap();
    private double[] keysBeyond = {};

    /** A key belongs in bucket number {@code (key - base) * density}, which has that place in the ring. */
    private double base;

    private double density;
    private long number;
    private int current;

    BucketQueue() {
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            release(bucket);
        }
    }

    /** Empties the queue, and sets the width of a bucket. */
    void clear(double width) {
        for (int word = 0; word < inUse.length; word++) {
            while (inUse[word] != 0) {
                release(word * Long.SIZE + Long.numberOfTrailingZeros(inUse[word]));
            }
        }
        beyond.clear();
        entries = BUCKETS;
        free = NONE;
        density = Math.min(1 / width, Double.MAX_VALUE);
        rebase(0);
    }

    void add(int item, double key) {
        file(newEntry(item), key);
    }

    /** Adds an item whose key is that of the one taken last, to be taken next. */
    void addFirst(int item) {
        int entry = newEntry(item);
        next[entry] = next[current];
        next[current] = entry;
        tails[current] = tails[current] == current ? entry : tails[current];
    }

    /** Tells whether anything is left, and moves on to its bucket. */
    boolean hasNext() {
        return next[current] != NONE || moveOn();
    }

    /** Returns a key that no item is below, once {@link #hasNext} has said that there is one. */
    double bound() {
        return lowestKeys[current];
    }

    /** Takes an item, once {@link #hasNext} has said that there is one. */
    int take() {
        int entry = next[current];
        next[current] = next[entry];
        tails[current] = tails[current] == entry ? current : tails[current];
        next[entry] = free;
        free = entry;
        return items[entry];
    }

    long bytes() {
        return (long) entries * Long.SIZE;
    }

    private int newEntry(int item) {
        int entry = free;
        if (entry != NONE) {
            free = next[entry];
        } else {
            entry = entries++;
            if (entry == next.length) {
                next = Arrays.copyOf(next, 2 * entry);
                items = Arrays.copyOf(items, 2 * entry);
            }
        }
        items[entry] = item;
        return entry;
    }

    private void file(int entry, double key) {
        double wanted = (key - base) * density;
        if (wanted >= (double) (number + BUCKETS)) {
            putBeyond(entry, key);
            return;
        }
        int bucket = (int) Math.max(number, (long) wanted) & (BUCKETS - 1);
        next[entry] = NONE;
        next[tails[bucket]] = entry;
        tails[bucket] = entry;
        lowestKeys[bucket] = Math.min(lowestKeys[bucket], key);
        inUse[bucket / Long.SIZE] |= 1L << bucket;
    }

    private void putBeyond(int entry, double key) {
        if (entry >= keysBeyond.length) {
            keysBeyond = Arrays.copyOf(keysBeyond, next.length);
        }
        keysBeyond[entry] = key;
        beyond.offer(entry, Double.doubleToRawLongBits(key));
    }

    private boolean moveOn() {
        release(current);
        int ahead = bucketsToNextInUse();
        if (ahead != NONE) {
            number += ahead;
            current = (int) number & (BUCKETS - 1);
        } else if (beyond.isEmpty()) {
            return false;
        } else {
            rebase(keysBeyond[beyond.peek()]);
        }
        while (!beyond.isEmpty() && (keysBeyond[beyond.peek()] - base) * density < (double) (number + BUCKETS)) {
            int entry = beyond.poll();
            file(entry, keysBeyond[entry]);
        }
        return true;
    }

    private int bucketsToNextInUse() {
        int word = current / Long.SIZE;
        long bits = inUse[word] & (-1L << current);
        for (int seen = 0; bits == 0; seen++) {
            if (seen == inUse.length) {
                return NONE;
            }
            word = (word + 1) % inUse.length;
            bits = inUse[word];
        }
        return (word * Long.SIZE + Long.numberOfTrailingZeros(bits) - current) & (BUCKETS - 1);
    }

    private void rebase(double key) {
        base = key;
        number = 0;
        current = 0;
    }

    private void release(int bucket) {
        next[bucket] = NONE;
        tails[bucket] = bucket;
        lowestKeys[bucket] = Double.POSITIVE_INFINITY;
        inUse[bucket / Long.SIZE] &= ~(1L << bucket);
    }
}
