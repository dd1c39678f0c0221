package karst.wumpus.cave;

import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.Direction;

/** Bit masks for a set of doors: north is 1, east 2, south 4 and west 8. */
public final class DoorMask {
    /** Every door. */
    public static final int ALL = 15;

    private static final List<List<Direction>> LISTS = IntStream.rangeClosed(0, ALL)
            .mapToObj(doors ->
                    Lattice.WAYS.stream().filter(way -> has(doors, way)).toList())
            .toList();

    private DoorMask() {}

    /** Returns the set that has one door. */
    public static int of(Direction way) {
        return switch (way) {
            case NORTH -> 1;
            case EAST -> 2;
            case SOUTH -> 4;
            case WEST -> 8;
        };
    }

    /** Returns the set that has these doors. */
    public static int of(List<Direction> ways) {
        int doors = 0;
        for (Direction way : ways) {
            doors |= of(way);
        }
        return doors;
    }

    /** Tells whether a set has a door. */
    public static boolean has(int doors, Direction way) {
        return (doors & of(way)) != 0;
    }

    /** Lists a set clockwise from north. Higher bits are ignored. */
    public static List<Direction> listed(int doors) {
        return LISTS.get(doors & ALL);
    }
}
