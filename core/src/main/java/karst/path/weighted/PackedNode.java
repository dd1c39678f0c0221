package karst.path.weighted;

import karst.path.step.Step;

/**
 * A search node of {@link GridAStar} in one long: the bits of its distance as a double, but for the lowest five,
 * which hold the {@link Step} that led there and whether it has been expanded. Packed nodes sort as their distances do,
 * so subtracting compares two without a branch; and a wall, being below them all, is never improved on.
 */
public final class PackedNode {
    public static final long WALL = -1;
    public static final long UNREACHED = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

    /** Stands in for an open cell that a search must leave out, since nothing improves on it. */
    public static final long EXCLUDED = 0;

    public static final long EXPANDED = 0x10;

    /** Distances within this share of each other are equal but for rounding. */
    public static final double ROUNDING = 1e-12;

    /** A little less, as a difference between nodes. */
    private static final long ROUNDING_BITS = 1 << 10;

    private static final long STEP = 0xF;
    private static final long DISTANCE = ~(EXPANDED | STEP);

    private PackedNode() {}

    /** Returns the node of a distance, to which a step has yet to be added. */
    public static long of(double distance) {
        return (Double.doubleToRawLongBits(distance) + EXPANDED) & DISTANCE;
    }

    public static double distance(long node) {
        return Double.longBitsToDouble(node & DISTANCE);
    }

    public static int step(long node) {
        return (int) (node & STEP);
    }

    public static long withStep(long node, int step) {
        return (node & ~STEP) | step;
    }

    public static boolean isReached(long node) {
        return node != WALL && node != UNREACHED;
    }

    /** Returns a negative number if one node is better than another by more than rounding. */
    public static long compare(long offered, long known) {
        return offered + ROUNDING_BITS - known;
    }
}
