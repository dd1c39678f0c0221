package karst.wumpus;

import java.util.Arrays;
import java.util.BitSet;

/**
 * An immutable set of room numbers. Adding one copies a single page and the list of pages, about a kilobyte and a half
 * in the largest cave, where one bit set would copy 125 kilobytes a move.
 */
final class RoomSet {
    private static final int PAGE = 4_096;

    /** A page is never changed once a set holds it. */
    private final BitSet[] pages;

    private RoomSet(BitSet[] pages) {
        this.pages = pages;
    }

    static RoomSet empty(int rooms) {
        BitSet[] pages = new BitSet[rooms / PAGE + 1];
        Arrays.fill(pages, new BitSet());
        return new RoomSet(pages);
    }

    boolean contains(int room) {
        return pages[room / PAGE].get(room % PAGE);
    }

    RoomSet with(int room) {
        if (contains(room)) {
            return this;
        }
        BitSet[] copy = pages.clone();
        copy[room / PAGE] = new BitSet();
        copy[room / PAGE].or(pages[room / PAGE]);
        copy[room / PAGE].set(room % PAGE);
        return new RoomSet(copy);
    }
}
