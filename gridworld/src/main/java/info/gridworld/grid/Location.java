package info.gridworld.grid;

import org.jspecify.annotations.Nullable;

/** A row and a column. Immutable. North lowers the row, east raises the column, and directions are in degrees. */
@SuppressWarnings({"rawtypes", "ComparableType"}) // Compiled programs call compareTo(Object).
public class Location implements Comparable {
    // Compass directions, clockwise.
    public static final int NORTH = 0;
    public static final int NORTHEAST = 45;
    public static final int EAST = 90;
    public static final int SOUTHEAST = 135;
    public static final int SOUTH = 180;
    public static final int SOUTHWEST = 225;
    public static final int WEST = 270;
    public static final int NORTHWEST = 315;

    // Turns, to add to a direction.
    public static final int AHEAD = 0;
    public static final int LEFT = -90;
    public static final int RIGHT = 90;
    public static final int HALF_LEFT = -45;
    public static final int HALF_RIGHT = 45;
    public static final int HALF_CIRCLE = 180;
    public static final int FULL_CIRCLE = 360;

    // For each eighth of a turn from north.
    private static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] COL_STEP = {0, 1, 1, 1, 0, -1, -1, -1};

    private final int row;
    private final int col;

    /** Makes a location, which need not be valid in any grid. */
    public Location(int r, int c) {
        row = r;
        col = c;
    }

    /** Returns the row. */
    public int getRow() {
        return row;
    }

    /** Returns the column. */
    public int getCol() {
        return col;
    }

    /** Returns the neighbour in the nearest of the eight compass directions. Any number of degrees will do. */
    public Location getAdjacentLocation(int direction) {
        int eighth = nearestEighth(Math.floorMod(direction, FULL_CIRCLE)) % ROW_STEP.length;
        return new Location(getRow() + ROW_STEP[eighth], getCol() + COL_STEP[eighth]);
    }

    /** Returns the compass direction that points most nearly at a target. Toward itself, that is east. */
    public int getDirectionToward(Location target) {
        double northward = (double) getRow() - target.getRow();
        double eastward = (double) target.getCol() - getCol();
        // Programs depend on the fraction being dropped before the angle is rounded to an eighth.
        int fromEast = (int) Math.toDegrees(StrictMath.atan2(northward, eastward));
        int eighths = Integer.signum(fromEast) * nearestEighth(Math.abs(fromEast));
        return Math.floorMod(EAST - eighths * HALF_RIGHT, FULL_CIRCLE);
    }

    private static int nearestEighth(int degrees) {
        return (degrees + HALF_RIGHT / 2) / HALF_RIGHT;
    }

    /** Tells whether the other is a location, of any subclass, with the same row and column. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location location && getRow() == location.getRow() && getCol() == location.getCol();
    }

    /** Returns 3737 times the row, plus the column. The order of acting in an unbounded grid depends on it. */
    @Override
    public int hashCode() {
        return 3737 * getRow() + getCol();
    }

    /** Orders by row and then by column, and returns -1, 0 or 1. */
    @Override
    public int compareTo(Object other) {
        Location location = (Location) other;
        int byRow = Integer.compare(getRow(), location.getRow());
        return Integer.signum(byRow != 0 ? byRow : Integer.compare(getCol(), location.getCol()));
    }

    /** Returns text such as {@code (2, -3)}. */
    @Override
    public String toString() {
        return "(" + getRow() + ", " + getCol() + ")";
    }
}
