package karst.path.subgoal;

import java.util.Arrays;

/**
 * A list of links that is filled again and again. A <em>link</em> is a length and the number of a corner in one long,
 * the length above, so that links add up and compare as their lengths do.
 */
final class PackedEdges {
    static final int CORNER_BITS = 21;
    static final int MOST_CORNERS = 1 << CORNER_BITS;

    /** No link is longer: about 56,000 steps. Two of them still add up within a long. */
    static final long LONGEST = (1L << (Long.SIZE - 2 - CORNER_BITS)) - 1;

    private long[] links = new long[Long.SIZE];
    private int count;

    static long of(long length, int corner) {
        return length << CORNER_BITS | corner;
    }

    static long length(long link) {
        return link >>> CORNER_BITS;
    }

    static int corner(long link) {
        return (int) link & (MOST_CORNERS - 1);
    }

    int count() {
        return count;
    }

    long get(int index) {
        return links[index];
    }

    void clear() {
        count = 0;
    }

    void add(long link) {
        if (count == links.length) {
            links = Arrays.copyOf(links, 2 * count);
        }
        links[count++] = link;
    }

    long[] toArray() {
        return Arrays.copyOf(links, count);
    }
}
