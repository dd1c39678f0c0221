package karst.wumpus.cave;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.generate.Generator;
import karst.generate.Loops;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.memory.MemoryBudget;
import karst.wumpus.Direction;

/** Makes caves on a grid. Each method throws an {@link IllegalArgumentException} that names what is wrong. */
public final class GridCaves {
    /** The longest side of a cave that is dug. */
    public static final int LONGEST_SIDE = 1_000;

    /** The most cells in a map, walls included. */
    public static final int MOST_PLACES = 1 << 22;

    private static final int MOST_ROOMS = LONGEST_SIDE * LONGEST_SIDE;

    /** The heap that a room needs while its cave is searched. */
    private static final int BYTES_PER_ROOM = 240;

    /** In a cave without loops no smell can be traced from two sides; with many, it stops feeling like a cave. */
    private static final double SHARE_OF_WALLS_OPENED = 0.2;

    private GridCaves() {}

    /** There is nothing wrong with the cave but the size of this Java's heap. */
    public static final class TooLargeForHeap extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        TooLargeForHeap(String message) {
            super(message);
        }
    }

    /**
     * Digs a maze of a spanning tree and some loops. Room (row, col) is its cell (2 row + 1, 2 col + 1), and a door is
     * the open cell between two of those.
     */
    public static GridCave dig(Lattice lattice, Dice dice) {
        return dig(lattice, SHARE_OF_WALLS_OPENED, dice);
    }

    /** Does the same, with a door in some share of the walls that the tree leaves. */
    public static GridCave dig(Lattice lattice, double loops, Dice dice) {
        checkRoomFor(lattice.places());
        Maze maze = Generator.BACKTRACKER.generate(2 * lattice.width() + 1, 2 * lattice.height() + 1, dice);
        Loops.open(maze, loops, dice);
        return new GridCave(
                lattice,
                joined(
                        lattice,
                        (cell, way) ->
                                maze.isOpen(2 * cell.row() + 1 + way.rowStep(), 2 * cell.col() + 1 + way.colStep())));
    }

    /** Returns a grid without inner walls. */
    public static GridCave open(Lattice lattice) {
        return new GridCave(lattice, joined(lattice, (cell, way) -> true));
    }

    /**
     * Makes each open cell of a map a room, with a door to each open neighbour. Of several regions, the largest counts.
     */
    public static GridCave of(Maze map) {
        Lattice lattice = latticeOf(map.getWidth(), map.getHeight());
        byte[] doors = joined(
                lattice,
                (cell, way) -> map.isOpen(cell.row(), cell.col())
                        && map.isOpen(cell.row() + way.rowStep(), cell.col() + way.colStep()));
        BitSet largest = largestRegion(lattice, doors);
        if (largest.isEmpty()) {
            throw new IllegalArgumentException("no two open cells are neighbours");
        }
        checkRoomFor(largest.cardinality());
        for (int place = largest.nextClearBit(0); place < doors.length; place = largest.nextClearBit(place + 1)) {
            doors[place] = 0;
        }
        return new GridCave(lattice, doors);
    }

    /** Makes a cave from each place's {@link DoorMask}, which must agree with its neighbours' and join all rooms. */
    public static GridCave of(int width, int height, IntUnaryOperator doorsOf) {
        Lattice lattice = latticeOf(width, height);
        byte[] doors = joined(lattice, (cell, way) -> {
            int room = lattice.roomAt(cell);
            return DoorMask.has(doorsOf.applyAsInt(room), way)
                    && DoorMask.has(doorsOf.applyAsInt(lattice.behind(room, way)), way.opposite());
        });
        BitSet joined = largestRegion(lattice, doors);
        for (int place = 0; place < doors.length; place++) {
            if (doors[place] != doorsOf.applyAsInt(place)) {
                throw new IllegalArgumentException(lattice.nameOf(place) + " has a door with no other side");
            }
        }
        for (int place = joined.nextClearBit(0); place < doors.length; place = joined.nextClearBit(place + 1)) {
            if (doors[place] != 0) {
                throw new IllegalArgumentException(lattice.nameOf(place) + " is cut off from the rest");
            }
        }
        if (joined.isEmpty()) {
            throw new IllegalArgumentException("it has no doors");
        }
        checkRoomFor(joined.cardinality());
        return new GridCave(lattice, doors);
    }

    private static Lattice latticeOf(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > MOST_PLACES) {
            throw new IllegalArgumentException(
                    "it is " + width + "x" + height + ", and a cave's grid has 1 to " + MOST_PLACES + " cells");
        }
        return new Lattice(width, height);
    }

    /** Asks about each door to the east or south, and gives it both its sides. */
    private static byte[] joined(Lattice lattice, BiPredicate<Cell, Direction> hasDoor) {
        byte[] doors = new byte[lattice.places()];
        List<Direction> onward = List.of(Direction.EAST, Direction.SOUTH);
        for (int room = 0; room < doors.length; room++) {
            for (Direction way : onward) {
                int next = lattice.beside(room, way);
                if (next != Cave.NOWHERE && hasDoor.test(lattice.cellOf(room), way)) {
                    doors[room] |= (byte) DoorMask.of(way);
                    doors[next] |= (byte) DoorMask.of(way.opposite());
                }
            }
        }
        return doors;
    }

    private static BitSet largestRegion(Lattice lattice, byte[] doors) {
        GridCave all = new GridCave(lattice, doors);
        ReusableBfs search = new ReusableBfs(doors.length);
        BitSet seen = new BitSet();
        int[] largest = {};
        for (int place = 0; place < doors.length; place++) {
            if (doors[place] != 0 && !seen.get(place)) {
                int[] region = search.flood(place, all::exits).toArray();
                IntStream.of(region).forEach(seen::set);
                largest = region.length > largest.length ? region : largest;
            }
        }
        return IntStream.of(largest).collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private static void checkRoomFor(int rooms) {
        if (rooms > MOST_ROOMS) {
            throw new IllegalArgumentException("it has " + rooms + " rooms, and a cave at most " + MOST_ROOMS);
        }
        long bytes = (long) rooms * BYTES_PER_ROOM;
        if (bytes > MemoryBudget.heapBytes()) {
            throw new TooLargeForHeap("a cave of " + rooms
                    + " rooms does not fit in Java's heap: give it more, as in JDK_JAVA_OPTIONS=-Xmx"
                    + ((bytes >> 26) + 1) * 64 + "m");
        }
    }
}
