package karst.wumpus.cave;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An immutable set of rooms. Adding one copies a single page and the list of pages, about a kilobyte and a half in the
 * largest cave, where one bit set would copy 125 kilobytes a move.
 */
public final class RoomSet {
    /** The set of no rooms. */
    public static final RoomSet EMPTY = new RoomSet(new BitSet[0]);

    private static final int PAGE = 4_096;

    /** A page is never changed once a set holds it. */
    private final BitSet[] pages;

    private RoomSet(BitSet[] pages) {
        this.pages = pages;
    }

    /** Makes a set of some rooms. */
    public static RoomSet of(IntStream rooms) {
        BitSet all = rooms.collect(BitSet::new, BitSet::set, BitSet::or);
        BitSet[] pages = new BitSet[(all.length() + PAGE - 1) / PAGE];
        Arrays.setAll(pages, page -> all.get(page * PAGE, (page + 1) * PAGE));
        return new RoomSet(pages);
    }

    /** Tells whether the set has a room. */
    public boolean contains(int room) {
        return room >= 0 && room / PAGE < pages.length && pages[room / PAGE].get(room % PAGE);
    }

    /** Returns the number of rooms. */
    public int size() {
        return Stream.of(pages).mapToInt(BitSet::cardinality).sum();
    }

    /** Tells whether the set has no room. */
    public boolean isEmpty() {
        return pages.length == 0;
    }

    /** Returns this set with one more room. */
    public RoomSet with(int room) {
        if (contains(room)) {
            return this;
        }
        int page = room / PAGE;
        BitSet[] copy = Arrays.copyOf(pages, Math.max(pages.length, page + 1));
        Arrays.fill(copy, pages.length, copy.length, new BitSet(0));
        copy[page] = (BitSet) copy[page].clone();
        copy[page].set(room % PAGE);
        return new RoomSet(copy);
    }

    /** Returns the rooms, in rising order. */
    public IntStream stream() {
        return IntStream.range(0, pages.length)
                .flatMap(page -> pages[page].stream().map(bit -> page * PAGE + bit));
    }
}
