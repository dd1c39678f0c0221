package karst.generate;

import java.util.Arrays;

/** An unordered bag of unboxed ints. */
final class IntBag {
    private int[] items = new int[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    /** Removes whichever is at hand. */
    int take() {
        return items[--size];
    }

    /** Removes one, each as likely as the next. */
    int take(Dice dice) {
        int index = dice.nextInt(size);
        int item = items[index];
        items[index] = items[--size];
        return item;
    }
}
