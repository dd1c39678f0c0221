package karst.wumpus;

import java.util.Locale;
import karst.maze.Cell;

/** The four ways out of a room, clockwise. Row 0 is north. */
public enum Direction {
    /** Towards row 0. */
    NORTH(-1, 0),
    /** Towards the last column. */
    EAST(0, 1),
    /** Towards the last row. */
    SOUTH(1, 0),
    /** Towards column 0. */
    WEST(0, -1);

    private final int rowStep;
    private final int colStep;

    Direction(int rowStep, int colStep) {
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    /** Returns -1 for north, 1 for south, else 0. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns 1 for east, -1 for west, else 0. */
    public int colStep() {
        return colStep;
    }

    /** Returns the room that lies this way from another, whether or not the cave has it. */
    public Cell from(Cell room) {
        return new Cell(room.row() + rowStep, room.col() + colStep);
    }

    /** Returns the way a quarter turn to the left. */
    public Direction left() {
        return opposite().right();
    }

    /** Returns the way a quarter turn to the right. */
    public Direction right() {
        return switch (this) {
            case NORTH -> EAST;
            case EAST -> SOUTH;
            case SOUTH -> WEST;
            case WEST -> NORTH;
        };
    }

    /** Returns the way back. */
    public Direction opposite() {
        return right().right();
    }

    /** Returns the name as commands spell it, such as {@code north}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
