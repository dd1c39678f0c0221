package karst.sight;

import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.DimensionException;

/**
 * The rows or the columns of a map: their range, and whether the last is joined to the first. An axis that wraps begins
 * at 0.
 */
record GridAxis(int first, int last, boolean wraps) {
    static final GridAxis UNBOUNDED = new GridAxis(Integer.MIN_VALUE, Integer.MAX_VALUE, false);

    static GridAxis of(String name, int size) {
        if (size < 1) {
            throw new DimensionException(name + " " + size + " is outside 1 to " + Integer.MAX_VALUE);
        }
        return new GridAxis(0, size - 1, false);
    }

    GridAxis withWrap(boolean joined) {
        if (joined && first != 0) {
            throw new IllegalArgumentException(
                    "a plane without edges cannot wrap; give FieldOfView.over a width and a height");
        }
        return new GridAxis(first, last, joined);
    }

    long size() {
        return (long) last - first + 1;
    }

    /** Returns how far apart the copies of a place lie. Unless the axis wraps, that is beyond any reach. */
    long period() {
        return wraps ? size() : UNBOUNDED.size();
    }

    boolean contains(int index) {
        return index >= first && index <= last;
    }

    void check(String name, int index) {
        if (!contains(index)) {
            throw new CellIndexOutOfBoundsException(name + " " + index + " is outside " + first + " to " + last);
        }
    }

    /** Returns how many places there are before an index, up to a limit. */
    int roomBefore(int index, int most) {
        return (int) Math.min(most, (long) index - first);
    }

    /** Returns how many places there are after an index, up to a limit. */
    int roomAfter(int index, int most) {
        return (int) Math.min(most, (long) last - index);
    }

    /** Returns the index at an offset from another. It may lie past an end only if the axis wraps. */
    int moved(int index, int offset) {
        boolean pastAnEnd = wraps && (offset < -index || offset > last - index);
        return pastAnEnd ? (int) Math.floorMod((long) index + offset, size()) : index + offset;
    }

    /**
     * Returns the lowest offset of {@code -reach} or more that leads from one index to another, or else one above the
     * reach. If the axis wraps, the others follow at intervals of its size.
     */
    long firstOffset(int from, int to, int reach) {
        long offset = (long) to - from;
        if (wraps) {
            return Math.floorMod(offset + reach, size()) - reach;
        }
        return offset < -reach ? reach + 1 : offset;
    }
}
