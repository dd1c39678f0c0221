package karst.maze;

import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * A k-d tree of chunk keys, which lists those in a rectangle without a look at all the others. Keys that are added
 * later wait in a plain list, and none is ever removed, so its owner builds another from time to time.
 *
 * <p>The tree is an array whose middle key parts it by row. The keys on each side are transposed, and are a tree again.
 */
final class ChunkKdTree {
    private final long[] tree;
    private long[] added = new long[Long.SIZE];
    private int addedCount;

    /** Takes the array for its own. */
    ChunkKdTree(long[] keys) {
        tree = keys;
        build(0, keys.length);
    }

    int builtCount() {
        return tree.length;
    }

    int addedCount() {
        return addedCount;
    }

    long bytes() {
        return (long) Long.BYTES * (tree.length + added.length);
    }

    void add(long key) {
        added = addedCount < added.length ? added : Arrays.copyOf(added, 2 * addedCount);
        added[addedCount++] = key;
    }

    /** Tells of each key whose chunk touches an area, in no order, and as often as it was given. */
    void forEachIn(Area area, LongConsumer action) {
        visit(0, tree.length, area, transposed(area), action, key -> action.accept(transposed(key)));
        for (int index = 0; index < addedCount; index++) {
            if (Chunks.touches(area, added[index])) {
                action.accept(added[index]);
            }
        }
    }

    private void build(int from, int to) {
        if (to - from > 1) {
            Arrays.sort(tree, from, to);
            int middle = (from + to) >>> 1;
            for (int index = from; index < to; index++) {
                tree[index] = index == middle ? tree[index] : transposed(tree[index]);
            }
            build(from, middle);
            build(middle + 1, to);
        }
    }

    /** Takes the area and the action as this level's keys need them, and as those of the next level do. */
    private void visit(int from, int to, Area area, Area nextArea, LongConsumer action, LongConsumer nextAction) {
        if (from == to) {
            return;
        }
        int middle = (from + to) >>> 1;
        long key = tree[middle];
        if (Chunks.touches(area, key)) {
            action.accept(key);
        }
        if (area.top() <= Chunks.topOf(key) + Chunks.MASK) {
            visit(from, middle, nextArea, area, nextAction, action);
        }
        if (area.bottom() >= Chunks.topOf(key)) {
            visit(middle + 1, to, nextArea, area, nextAction, action);
        }
    }

    private static long transposed(long key) {
        return Chunks.keyOf(Chunks.leftOf(key), Chunks.topOf(key));
    }

    @SuppressWarnings("ArgumentSelectionDefectChecker") // Rows become columns.
    private static Area transposed(Area area) {
        return new Area(area.left(), area.top(), area.right(), area.bottom());
    }
}
