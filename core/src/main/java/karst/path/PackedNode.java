package karst.path;

/**
 * What a {@link GridAStar} knows of a cell, in one long: the bits of its distance as a double, but for the lowest five,
 * which hold the {@link Step} that led there and whether it has been expanded. Marks sort as their distances do, so
 * subtracting compares two without a branch; and a wall, being below them all, is never improved on.
 */
final class PackedNode {
    static final long WALL = -1;
    static final long UNREACHED = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
    static final long EXPANDED = 0x10;

    /** Distances within this share of each other are equal but for rounding. */
    static final double ROUNDING = 1e-12;

    /** A little less, as a difference between marks. */
    private static final long ROUNDING_BITS = 1 << 10;

    private static final long STEP = 0xF;
    private static final long DISTANCE = ~(EXPANDED | STEP);

    private PackedNode() {}

    /** Returns the mark of a distance, to which a step has yet to be added. */
    static long of(double distance) {
        return (Double.doubleToRawLongBits(distance) + EXPANDED) & DISTANCE;
    }

    static double distance(long mark) {
        return Double.longBitsToDouble(mark & DISTANCE);
    }

    static int step(long mark) {
        return (int) (mark & STEP);
    }

    static long withStep(long mark, int step) {
        return (mark & ~STEP) | step;
    }

    static boolean isReached(long mark) {
        return mark != WALL && mark != UNREACHED;
    }

    /** Returns a negative number if one mark is better than another by more than rounding. */
    static long compare(long offered, long known) {
        return offered + ROUNDING_BITS - known;
    }
}
