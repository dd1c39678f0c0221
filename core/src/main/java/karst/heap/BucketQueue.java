package karst.heap;

import java.util.Arrays;
import java.util.NoSuchElementException;

/**
 * A priority queue for keys that only move forward, as the costs in Dijkstra's algorithm do: each new key is at least
 * the one polled last (at first, 0), and at most a known stride beyond it. An item may be queued several times.
 *
 * <p>The stride is cut into a ring of buckets, and only the bucket whose turn has come is put in order, by a heap. A
 * bucket of equal keys is in order already, so when keys are spread out or whole numbers, both operations take
 * constant time. When they all fall in one bucket, this is just a heap. The order is always exact. Not thread-safe.
 */
public final class BucketQueue {
    /** A ring of more would no longer stay in the processor's cache. */
    private static final int MOST_BUCKETS = 1 << 14;

    private static final int FIRST_CAPACITY = 64;

    /** Ends a list. No entry has this number. */
    private static final int END = 0;

    private final double bucketsPerUnit;

    // Bucket b is the list that begins at first[b % first.length], and that bit of occupied is set if it has entries.
    // The entries of the current bucket are instead in the heap, or if their keys were equal, in the list of ties.
    private final int[] first;
    private final long[] occupied;
    private final IndexedHeap due = new IndexedHeap();
    private int ties = END;
    private long current;

    // An entry is a place in these arrays. Those that were polled form a list of their own, to be used again.
    private int[] items = new int[FIRST_CAPACITY];
    private double[] keys = new double[FIRST_CAPACITY];
    private int[] next = new int[FIRST_CAPACITY];
    private int spare = END;
    private int size;
    private double polledKey;

    /** Takes how far a key may be beyond the one polled last, and about how many will be offered in all. */
    public BucketQueue(double stride, int expected) {
        first = new int[Integer.highestOneBit(Math.max(Long.SIZE, 8 * Math.min(expected, MOST_BUCKETS / 8)))];
        occupied = new long[first.length / Long.SIZE];
        double scale = (first.length - 2) / stride; // Two to spare, so that rounding cannot lap the ring.
        bucketsPerUnit = Double.isFinite(scale) ? scale : 0;
    }

    /** Tells whether nothing is queued. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Queues an item. The key must be finite, and within the stride. */
    public void offer(int item, double key) {
        int entry = newEntry();
        items[entry] = item;
        keys[entry] = key;
        long bucket = (long) (key * bucketsPerUnit);
        if (bucket == current) {
            due.offer(entry, IndexedHeap.keyOf(key));
        } else {
            int place = (int) bucket & (first.length - 1);
            next[entry] = first[place];
            first[place] = entry;
            occupied[place >> 6] |= 1L << place;
        }
    }

    /**
     * Removes and returns an item with the lowest key.
     *
     * @throws NoSuchElementException if the queue is empty
     */
    public int poll() {
        if (size == 0) {
            throw new NoSuchElementException("the queue is empty");
        }
        if (ties == END && due.isEmpty()) {
            openNextBucket();
        }
        int entry = ties;
        if (entry == END) {
            entry = due.poll();
        } else {
            ties = next[entry];
        }
        size--;
        next[entry] = spare;
        spare = entry;
        polledKey = keys[entry];
        return items[entry];
    }

    /** Returns the key of the item that was polled last. */
    public double polledKey() {
        return polledKey;
    }

    private void openNextBucket() {
        int place = nextOccupied((int) current & (first.length - 1));
        current += (place - current) & (first.length - 1);
        int entry = first[place];
        first[place] = END;
        occupied[place >> 6] &= ~(1L << place);
        if (hasEqualKeys(entry)) {
            ties = entry;
            return;
        }
        for (; entry != END; entry = next[entry]) {
            due.offer(entry, IndexedHeap.keyOf(keys[entry]));
        }
    }

    private boolean hasEqualKeys(int list) {
        int entry = next[list];
        while (entry != END && keys[entry] == keys[list]) {
            entry = next[entry];
        }
        return entry == END;
    }

    private int nextOccupied(int from) {
        int word = from >> 6;
        long bits = occupied[word] & (-1L << from);
        while (bits == 0) {
            word = (word + 1) & (occupied.length - 1);
            bits = occupied[word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    private int newEntry() {
        size++;
        int entry = spare;
        if (entry != END) {
            spare = next[entry];
            return entry;
        }
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size);
            next = Arrays.copyOf(next, 2 * size);
        }
        return size;
    }
}
