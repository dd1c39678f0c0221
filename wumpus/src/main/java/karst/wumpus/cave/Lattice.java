package karst.wumpus.cave;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import karst.wumpus.Direction;

/**
 * The numbering of a grid of rooms: row by row, from 0. It knows nothing of doors.
 *
 * @param width rooms from west to east
 * @param height rooms from north to south
 */
public record Lattice(int width, int height) {
    /** The four ways, clockwise from north. */
    public static final List<Direction> WAYS = List.of(Direction.values());

    /** Returns the number of places in the grid. */
    public int places() {
        return width * height;
    }

    /** Returns a cell's number, or {@link Cave#NOWHERE} if it is outside. */
    public int roomAt(Cell cell) {
        return roomAt(cell.row(), cell.col());
    }

    /** Returns a cell's number, or {@link Cave#NOWHERE} if it is outside. */
    public int roomAt(int row, int col) {
        return row >= 0 && row < height && col >= 0 && col < width ? row * width + col : Cave.NOWHERE;
    }

    /** Returns a room's row and column. */
    public Cell cellOf(int room) {
        return new Cell(room / width, room % width);
    }

    /** Returns the room that lies one way from another, or {@link Cave#NOWHERE} at the edge. */
    public int beside(int room, Direction way) {
        return roomAt(room / width + way.rowStep(), room % width + way.colStep());
    }

    /** Returns the room behind a door. It is {@link #beside}, for a way that is known not to leave the grid. */
    public int behind(int room, Direction door) {
        return room + door.rowStep() * width + door.colStep();
    }

    /** Returns the rooms to the north, east, south and west, as far as there are any. */
    public List<Integer> around(int room) {
        List<Integer> rooms = new ArrayList<>(WAYS.size());
        for (Direction way : WAYS) {
            if (beside(room, way) != Cave.NOWHERE) {
                rooms.add(behind(room, way));
            }
        }
        return rooms;
    }

    /** Returns the way from a room to another in the same row or column. */
    public Direction wayBetween(int from, int to) {
        if (from / width == to / width) {
            return to > from ? Direction.EAST : Direction.WEST;
        }
        return to > from ? Direction.SOUTH : Direction.NORTH;
    }

    /** Returns how many steps two rooms would be apart if there were no walls. */
    public int distance(int from, int to) {
        return Math.abs(from / width - to / width) + Math.abs(from % width - to % width);
    }

    /** Returns text such as {@code room 2,5}, row first. */
    public String nameOf(int room) {
        return "room " + room / width + "," + room % width;
    }

    /** Returns text such as {@code 8x6}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
