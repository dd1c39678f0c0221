package karst.generate;

import java.util.Arrays;
import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * The rooms of a maze while it is dug, at a byte each. Room (row, col) becomes cell (2 row + 1, 2 col + 1).
 *
 * <p>A room is known by its place in one array. A margin of places that are no rooms lies all round, so a step in any
 * of the four {@link Way}s needs no check of bounds.
 */
final class RoomGrid {
    // The number of each bit of a place. In the margin none is set; in a room, either SOLID or DUG.
    private static final int SOLID = 0;
    private static final int DUG = 1;
    private static final int SOUTH_DOOR = 2;
    private static final int EAST_DOOR = 3;
    private static final int NOTE = 4;

    private final int width;
    private final int height;
    private final int stride;
    private final int[] steps;
    private final byte[] places;

    /** Makes the solid rooms of a maze of so many cells, whatever the {@link GeneratorLimits}. */
    RoomGrid(int width, int height) {
        this.width = width;
        this.height = height;
        stride = across() + 1;
        steps = new int[] {-stride, 1, stride, -1};
        places = new byte[(int) placesIn(width, height)];
        for (int row = 0; row < down(); row++) {
            Arrays.fill(places, at(row, 0), at(row, across()), (byte) (1 << SOLID));
        }
    }

    /** Makes the solid rooms of a maze of so many cells, if that is within the {@link GeneratorLimits}. */
    static RoomGrid within(int width, int height) {
        return within(width, height, 0);
    }

    /** Likewise, for an algorithm that needs so many bytes of its own. */
    static RoomGrid within(int width, int height, long ownBytes) {
        GeneratorLimits.check(width, height, placesIn(width, height) + ownBytes);
        return new RoomGrid(width, height);
    }

    /** Returns a bound on the places of a maze of so many cells. */
    static long placesIn(int width, int height) {
        return ((width - 1) / 2 + 1L) * ((height - 1) / 2 + 2L);
    }

    int across() {
        return (width - 1) / 2;
    }

    int down() {
        return (height - 1) / 2;
    }

    int at(int row, int col) {
        return (row + 1) * stride + col;
    }

    int pick(Dice dice) {
        int row = dice.nextInt(down());
        return at(row, dice.nextInt(across()));
    }

    /** Returns the place next door, which may be in the margin. */
    int beside(int room, int way) {
        return room + steps[way];
    }

    boolean isRoom(int place) {
        return places[place] != 0;
    }

    boolean isSolid(int place) {
        return bit(place, SOLID) != 0;
    }

    int waysToSolid(int room) {
        return waysTo(room, SOLID);
    }

    int waysToDug(int room) {
        return waysTo(room, DUG);
    }

    private int waysTo(int room, int state) {
        return bit(room - stride, state) << Way.NORTH
                | bit(room + 1, state) << Way.EAST
                | bit(room + stride, state) << Way.SOUTH
                | bit(room - 1, state) << Way.WEST;
    }

    /** Marks a room as dug, for an algorithm that asks. In the finished maze every room is open. */
    void dig(int room) {
        places[room] = (byte) ((places[room] & ~(1 << SOLID)) | 1 << DUG);
    }

    /** Opens the wall to the room next door, and returns that room. */
    int openDoor(int room, int way) {
        int next = beside(room, way);
        places[Math.min(room, next)] |= (byte) (1 << (way % 2 == 0 ? SOUTH_DOOR : EAST_DOOR));
        return next;
    }

    /** Leaves a number from 0 to 7 in a room, such as a way, which spares an algorithm an array of its own. */
    void leaveNote(int room, int note) {
        places[room] = (byte) ((places[room] & ((1 << NOTE) - 1)) | note << NOTE);
    }

    /** Returns the last note left in a room, or 0. */
    int noteIn(int room) {
        return places[room] >> NOTE;
    }

    ChunkedMaze toMaze() {
        ChunkedMaze maze = new ChunkedMaze(width, height, false);
        for (int row = 1; row < 2 * down(); row++) {
            for (int left = 0; left < width; left += Long.SIZE) {
                maze.setOpenBits(row, left, openBits(row, left));
            }
        }
        return maze;
    }

    /** Returns 64 cells from an even column, as {@link ChunkedMaze#getOpenBits} does, of a row inside the walls. */
    long openBits(int cellRow, int cellCol) {
        int first = at((cellRow - 1) / 2, cellCol / 2);
        long bits = 0;
        for (int index = Math.min(Long.SIZE / 2, across() - cellCol / 2) - 1; index >= 0; index--) {
            // Two cells for each room: it and its west door, or its south door and the pillar west of that.
            int room = first + index;
            bits = bits << 2 | (cellRow % 2 == 1 ? 2 | bit(room - 1, EAST_DOOR) : bit(room, SOUTH_DOOR) << 1);
        }
        return bits;
    }

    private int bit(int place, int number) {
        return places[place] >> number & 1;
    }
}
