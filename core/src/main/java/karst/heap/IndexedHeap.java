package karst.heap;

import java.util.Arrays;
import java.util.NoSuchElementException;

/**
 * A binary min-heap of the items 0, 1, 2, ... that knows where each item is, so that lowering a key moves the item
 * rather than queueing it twice.
 *
 * <p>{@link #offer} and {@link #poll} take logarithmic time and allocate only to grow. Memory follows the largest item.
 * Not thread-safe.
 */
public final class IndexedHeap {
    private static final int FIRST_CAPACITY = 64;

    // The root is slot 1, and the children of slot s are 2s and 2s + 1. For every slot s from 1 to size:
    //   keys[s / 2] <= keys[s], where keys[0] is below every key, and
    //   slotOf[items[s]] == s.
    // The slotOf of any other item is stale, which is why clearing need not touch it.
    private long[] keys = new long[FIRST_CAPACITY];
    private int[] items = new int[FIRST_CAPACITY];
    private int[] slotOf = new int[FIRST_CAPACITY];
    private int size;

    /** Makes an empty heap. */
    public IndexedHeap() {
        keys[0] = Long.MIN_VALUE;
    }

    /** Returns the key for a number that is not negative, nor -0.0: such doubles sort exactly as their bits do. */
    public static long keyOf(double number) {
        return Double.doubleToRawLongBits(number);
    }

    /** Tells whether nothing is queued. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Forgets every item, in constant time. */
    public void clear() {
        size = 0;
    }

    /** Queues an item, or lowers its key if it is queued already. A higher key is ignored. */
    public void offer(int item, long key) {
        if (item >= slotOf.length) {
            slotOf = Arrays.copyOf(slotOf, Math.max(item + 1, 2 * slotOf.length));
        }
        int slot = slotOf[item];
        if (slot == 0 || slot > size || items[slot] != item) {
            rise(newSlot(), item, key);
        } else if (key < keys[slot]) {
            rise(slot, item, key);
        }
    }

    /** Returns the lowest key, or the highest of all longs if nothing is queued. */
    public long lowestKey() {
        return size == 0 ? Long.MAX_VALUE : keys[1];
    }

    /**
     * Removes and returns an item with the lowest key.
     *
     * @throws NoSuchElementException if the heap is empty
     */
    public int poll() {
        if (size == 0) {
            throw new NoSuchElementException("the heap is empty");
        }
        int lowest = items[1];
        int last = size--;
        // The last item nearly always belongs near the bottom. So the hole sinks all the way without looking at it,
        // and it rises from there: half the comparisons of the textbook's way, and none that is hard to predict.
        int hole = 1;
        for (int child = 2; child < last; child = 2 * hole) {
            child += keys[child + 1] < keys[child] ? 1 : 0;
            place(hole, items[child], keys[child]);
            hole = child;
        }
        if (hole < last) {
            rise(hole, items[last], keys[last]);
        }
        return lowest;
    }

    private int newSlot() {
        size++;
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            items = Arrays.copyOf(items, 2 * size);
        }
        return size;
    }

    /** Puts an item in a vacant slot, or in the ancestor of that slot where its key belongs. */
    private void rise(int vacant, int item, long key) {
        int hole = vacant;
        while (keys[hole >> 1] > key) {
            place(hole, items[hole >> 1], keys[hole >> 1]);
            hole >>= 1;
        }
        place(hole, item, key);
    }

    private void place(int slot, int item, long key) {
        keys[slot] = key;
        items[slot] = item;
        slotOf[item] = slot;
    }
}
