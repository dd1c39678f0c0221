package karst.generate;

import java.util.Arrays;
import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * The working grid of a maze generator, at a byte for each room. Room (row, col) becomes cell (2 row + 1, 2 col + 1).
 *
 * <p>A room is known by its slot in one array. A margin of slots that are no rooms lies all round, so a step in any
 * of the four {@link Way}s needs no check of bounds.
 */
final class RoomGrid {
    // The number of each bit of a slot. In the margin none is set; in a room, either UNVISITED or VISITED.
    private static final int UNVISITED = 0;
    private static final int VISITED = 1;
    private static final int SOUTH_DOOR = 2;
    private static final int EAST_DOOR = 3;
    private static final int TAG = 4;

    private final int width;
    private final int height;
    private final int stride;
    private final int[] steps;
    private final byte[] slots;

    /** Makes the unvisited rooms of a maze of so many cells, whatever the {@link GeneratorLimits}. */
    RoomGrid(int width, int height) {
        this.width = width;
        this.height = height;
        stride = across() + 1;
        steps = new int[] {-stride, 1, stride, -1};
        slots = new byte[(int) slotsIn(width, height)];
        for (int row = 0; row < down(); row++) {
            Arrays.fill(slots, at(row, 0), at(row, across()), (byte) (1 << UNVISITED));
        }
    }

    /** Makes the unvisited rooms of a maze of so many cells, if that is within the {@link GeneratorLimits}. */
    static RoomGrid within(int width, int height) {
        return within(width, height, 0);
    }

    /** Likewise, for an algorithm that needs so many bytes of its own. */
    static RoomGrid within(int width, int height, long ownBytes) {
        GeneratorLimits.check(width, height, slotsIn(width, height) + ownBytes);
        return new RoomGrid(width, height);
    }

    /** Returns a bound on the slots of a maze of so many cells. */
    static long slotsIn(int width, int height) {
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

    /** Returns the adjacent slot, which may be in the margin. */
    int beside(int room, int way) {
        return room + steps[way];
    }

    boolean isRoom(int slot) {
        return slots[slot] != 0;
    }

    boolean isUnvisited(int slot) {
        return bit(slot, UNVISITED) != 0;
    }

    int waysToUnvisited(int room) {
        return waysTo(room, UNVISITED);
    }

    int waysToVisited(int room) {
        return waysTo(room, VISITED);
    }

    private int waysTo(int room, int state) {
        return bit(room - stride, state) << Way.NORTH
                | bit(room + 1, state) << Way.EAST
                | bit(room + stride, state) << Way.SOUTH
                | bit(room - 1, state) << Way.WEST;
    }

    /** Marks a room as visited, for an algorithm that asks. In the finished maze every room is open. */
    void visit(int room) {
        slots[room] = (byte) ((slots[room] & ~(1 << UNVISITED)) | 1 << VISITED);
    }

    /** Opens the wall to the room next door, and returns that room. */
    int openDoor(int room, int way) {
        int next = beside(room, way);
        slots[Math.min(room, next)] |= (byte) (1 << (way % 2 == 0 ? SOUTH_DOOR : EAST_DOOR));
        return next;
    }

    /** Tags a room with a number from 0 to 7, such as a way, which spares an algorithm an array of its own. */
    void setTag(int room, int tag) {
        slots[room] = (byte) ((slots[room] & ((1 << TAG) - 1)) | tag << TAG);
    }

    /** Returns a room's tag, or 0. */
    int tagOf(int room) {
        return slots[room] >> TAG;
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

    private int bit(int slot, int number) {
        return slots[slot] >> number & 1;
    }
}
