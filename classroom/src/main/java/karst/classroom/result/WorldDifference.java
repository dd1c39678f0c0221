package karst.classroom.result;

import java.io.Serializable;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A cell that does not hold what the solution's does, or a message that is not the solution's.
 *
 * @param row the cell's row, or null for the message
 * @param col the cell's column, likewise
 * @param expected what the solution has, such as {@code BoxBug facing 90 in #ff0000}, {@code a wall} or {@code nothing}
 * @param found likewise for the submission
 */
public record WorldDifference(
        @Nullable Integer row, @Nullable Integer col, String expected, String found) implements Serializable {
    public static final String NOTHING = "nothing";
    public static final String WALL = "a wall";

    /** The message comes after every cell. */
    static final Comparator<WorldDifference> ROW_BY_ROW = Comparator.comparing(
                    WorldDifference::row, Comparator.nullsLast(Comparator.<Integer>naturalOrder()))
            .thenComparing(WorldDifference::col, Comparator.nullsLast(Comparator.<Integer>naturalOrder()));

    /** Returns the earlier of two; or both as one, where one world has a wall and the other an occupant. */
    public WorldDifference first(WorldDifference other) {
        int order = ROW_BY_ROW.compare(this, other);
        if (order != 0) {
            return order < 0 ? this : other;
        }
        return new WorldDifference(
                row,
                col,
                expected.equals(NOTHING) ? other.expected : expected,
                found.equals(NOTHING) ? other.found : found);
    }

    public String describe() {
        return "expected " + expected + (row == null ? "" : " at " + row + "," + col) + " but found " + found;
    }
}
