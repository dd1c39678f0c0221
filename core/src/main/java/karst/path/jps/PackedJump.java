package karst.path.jps;

/**
 * How a search came to a node, in one int: the set of {@link karst.grid.Way}s in which it may go on, some flags, and
 * how many rows and columns the jump went, which with wrap-around the two nodes do not tell.
 */
final class PackedJump {
    /** The jump ended with a diagonal step past a corner, between the two ways of its set. */
    static final int CUTS_CORNER = 1 << 4;

    static final int BY_LINK = 1 << 5;

    /** It was one of the {@link PricedSteps}. */
    static final int BY_STEP = 1 << 6;

    /** With wrap-around, no jump goes further than a signed number of so many bits. */
    private static final int BITS = 12;

    private PackedJump() {}

    static int of(int waysAndFlags, int down, int across) {
        return down << (Integer.SIZE - BITS) | (across << (Integer.SIZE - BITS)) >>> BITS | waysAndFlags;
    }

    static int down(int jump) {
        return jump >> (Integer.SIZE - BITS);
    }

    static int across(int jump) {
        return (jump << BITS) >> (Integer.SIZE - BITS);
    }
}
