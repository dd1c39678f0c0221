package karst.actors.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sparse storage of occupants: an array mapped trie that branches 64 ways on each six bits of a cell's index, and has
 * only the branches that lead to an occupant. It is at most eleven deep, and seven for a million by a million.
 */
final class TreeOccupants<E> extends Occupants<E> {
    private static final int BITS = 6;

    private final Node root = new Node();

    /** How far an index is shifted to give the branch at the root. At the leaves it is 0. */
    private final int rootShift;

    /** The children are nodes, or occupants in a leaf. They are packed, in the order of their bits. */
    private static final class Node {
        long branches;
        Object[] children = {};
        int occupantsBelow;

        boolean has(long branch) {
            return (branches >>> branch & 1) != 0;
        }

        int slotOf(long branch) {
            return Long.bitCount(branches & ((1L << branch) - 1));
        }

        Object child(long branch) {
            return children[slotOf(branch)];
        }

        void set(long branch, Object child) {
            int slot = slotOf(branch);
            if (!has(branch)) {
                children = Arrays.copyOf(children, children.length + 1);
                System.arraycopy(children, slot, children, slot + 1, children.length - slot - 1);
                branches |= 1L << branch;
            }
            children[slot] = child;
        }

        void cut(long branch) {
            int slot = slotOf(branch);
            Object[] fewer = Arrays.copyOf(children, children.length - 1);
            System.arraycopy(children, slot + 1, fewer, slot, fewer.length - slot);
            children = fewer;
            branches &= ~(1L << branch);
        }
    }

    TreeOccupants(int rows, int cols) {
        super(rows, cols);
        int indexBits = Long.SIZE - Long.numberOfLeadingZeros((long) rows * cols);
        rootShift = (indexBits - 1) / BITS * BITS;
    }

    @Override
    public int size() {
        return root.occupantsBelow;
    }

    // Java takes the low six bits of a shift's distance, so `index >>> shift` serves as a branch without masking.

    @Override
    @SuppressWarnings("unchecked") // Only put fills a leaf.
    public @Nullable E get(int row, int col) {
        long index = indexOf(row, col);
        Object found = root;
        for (int shift = rootShift; shift >= 0; shift -= BITS) {
            Node node = (Node) found;
            if (!node.has(index >>> shift)) {
                return null;
            }
            found = node.child(index >>> shift);
        }
        return (E) found;
    }

    @Override
    public void put(int row, int col, E occupant) {
        long index = indexOf(row, col);
        int added = get(row, col) == null ? 1 : 0;
        Node node = root;
        for (int shift = rootShift; shift > 0; shift -= BITS) {
            node.occupantsBelow += added;
            if (!node.has(index >>> shift)) {
                node.set(index >>> shift, new Node());
            }
            node = (Node) node.child(index >>> shift);
        }
        node.occupantsBelow += added;
        node.set(index, occupant);
    }

    @Override
    public void remove(int row, int col) {
        if (get(row, col) == null) {
            return;
        }
        long index = indexOf(row, col);
        Node node = root;
        int shift = rootShift;
        node.occupantsBelow--;
        while (shift > 0 && ((Node) node.child(index >>> shift)).occupantsBelow > 1) {
            node = (Node) node.child(index >>> shift);
            node.occupantsBelow--;
            shift -= BITS;
        }
        node.cut(index >>> shift);
    }

    @Override
    public void forEach(CellAction action) {
        forEachBetween(0, (long) rows() * cols() - 1, action);
    }

    @Override
    long forEachBetween(long first, long last, CellAction action) {
        return visit(root, rootShift, 0, first, last, action);
    }

    /**
     * Visits the part of a node, whose indices begin at {@code start}, that lies from one index to another. It returns
     * where the first branch beyond that begins, or {@code Long.MAX_VALUE} if the node has none.
     */
    private long visit(Node node, int shift, long start, long first, long last, CellAction action) {
        long skipped = Math.max(0, first - start) >>> shift;
        int slot = node.slotOf(skipped);
        for (long bits = node.branches & (-1L << skipped); bits != 0; bits &= bits - 1) {
            long index = start + ((long) Long.numberOfTrailingZeros(bits) << shift);
            if (index > last) {
                return index;
            }
            if (shift == 0) {
                action.at((int) (index / cols()), (int) (index % cols()));
            } else {
                long beyond = visit((Node) node.children[slot++], shift - BITS, index, first, last, action);
                if (beyond != Long.MAX_VALUE) {
                    return beyond;
                }
            }
        }
        return Long.MAX_VALUE;
    }

    /** The answer is the rank plus the occupants before it. So each branch that it lies beyond pushes it further. */
    @Override
    long indexOfEmpty(long emptyBefore) {
        return pushedPast(root, rootShift, 0, emptyBefore);
    }

    private static long pushedPast(Node node, int shift, long first, long guess) {
        if (shift == 0) {
            return first + placeOfBit(~node.branches, (int) (guess - first));
        }
        long index = guess;
        int slot = 0;
        for (long bits = node.branches; bits != 0; bits &= bits - 1) {
            long start = first + ((long) Long.numberOfTrailingZeros(bits) << shift);
            Node child = (Node) node.children[slot++];
            if (index < start) {
                break;
            }
            if (index + child.occupantsBelow < start + (1L << shift)) {
                return pushedPast(child, shift - BITS, start, index);
            }
            index += child.occupantsBelow;
        }
        return index;
    }
}
