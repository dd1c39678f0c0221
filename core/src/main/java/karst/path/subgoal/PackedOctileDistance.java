package karst.path.subgoal;

import karst.path.step.Neighborhood;

/**
 * The exact length of a route in half the bits: its straight steps and its diagonal ones, up to 65,535 of each. A large
 * graph is searched as fast as its memory can be read, so this is worth two multiplications.
 */
final class PackedOctileDistance {
    /** Any length up to this can be packed. */
    static final long LONGEST = Character.MAX_VALUE * Neighborhood.STRAIGHT;

    private PackedOctileDistance() {}

    static int of(long length) {
        long diagonals = Neighborhood.diagonalsIn(length);
        long straights = (length - diagonals * Neighborhood.DIAGONAL) / Neighborhood.STRAIGHT;
        return (int) (straights << Character.SIZE | diagonals);
    }

    static long length(int packed) {
        return (packed >>> Character.SIZE) * Neighborhood.STRAIGHT + (char) packed * Neighborhood.DIAGONAL;
    }
}
