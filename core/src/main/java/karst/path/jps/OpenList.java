package karst.path.jps;

import java.util.Arrays;
import karst.heap.IndexedHeap;

/**
 * The open list of jump point search: nodes by their cost plus heuristic, which never falls.
 *
 * <p>On open ground nearly everything ties with the node being expanded. Taking the newest of those first heads for the
 * goal instead of fanning out. A new node that ties goes on a stack, and so costs the heap nothing.
 */
final class OpenList {
    private final IndexedHeap heap = new IndexedHeap();
    private long currentTotal;
    private int nodesSeen;

    /** Ties are keyed below every total, by a number that counts down from zero. */
    private int latestTie;

    /** Each entry has such a key, and below it a node. */
    private long[] stack = new long[Long.SIZE];

    private int stacked;

    void clear() {
        heap.clear();
        currentTotal = 0;
        nodesSeen = 0;
        latestTie = 0;
        stacked = 0;
    }

    boolean isEmpty() {
        return stacked == 0 && heap.isEmpty();
    }

    /** Queues a node, or lowers its total. Nodes are numbered in the order in which they first come. */
    void offer(int node, long total) {
        boolean isNew = node == nodesSeen;
        nodesSeen += isNew ? 1 : 0;
        if (total != currentTotal) {
            heap.offer(node, total);
        } else if (isNew) {
            stack = stacked < stack.length ? stack : Arrays.copyOf(stack, 2 * stacked);
            stack[stacked++] = (long) --latestTie << Integer.SIZE | node;
        } else {
            heap.offer(node, --latestTie);
        }
    }

    int poll() {
        if (stacked > 0 && stack[stacked - 1] >> Integer.SIZE < heap.lowestKey()) {
            return (int) stack[--stacked];
        }
        currentTotal = Math.max(currentTotal, heap.lowestKey());
        return heap.poll();
    }
}
