package karst.crowd;

import java.util.Optional;
import karst.crowd.live.Member;
import karst.crowd.live.Simulation;
import karst.maze.Cell;

/** One unit of a {@link Crowd}. It equals only itself, so it can be the key to your own data. */
public final class Unit {
    /** What a unit is doing, as of the last tick or order. */
    public enum Status {
        /** It has no goal. It steps aside for others, and comes back. */
        IDLE,

        /** It is on its way, though it may be waiting its turn. */
        MOVING,

        /** It stands on its goal. */
        ARRIVED,

        /** Another unit has the same goal and stands on it, and this one rests as near as there is room. */
        SETTLED,

        /** Other units have kept it from getting nearer for 50 ticks. It goes on trying. */
        BLOCKED,

        /** It has no route, as when walls part it from its goal. It waits, and sets out when there is one. */
        UNREACHABLE
    }

    final Simulation simulation;
    final Member member;

    Unit(Simulation simulation, Member member) {
        this.simulation = simulation;
        this.member = member;
    }

    /** Returns where it stands, or stood when it was removed. */
    public Cell cell() {
        return new Cell(row(), col());
    }

    /** Returns the row of its cell, without allocating. */
    public int row() {
        return member.row();
    }

    /** Returns the column of its cell, without allocating. */
    public int col() {
        return member.col();
    }

    /** Returns what it is doing. */
    public Status status() {
        if (member.isIdle()) {
            return Status.IDLE;
        }
        return switch (member.state()) {
            case MOVING -> Status.MOVING;
            case ARRIVED -> Status.ARRIVED;
            case SETTLED -> Status.SETTLED;
            case BLOCKED -> Status.BLOCKED;
            case UNREACHABLE -> Status.UNREACHABLE;
        };
    }

    /** Returns its goal, unless it is idle. */
    public Optional<Cell> goal() {
        return member.isIdle() ? Optional.empty() : Optional.of(member.goal());
    }

    /**
     * Gives it a goal, in place of any other, in constant time. Any number of units may have the same. It may move
     * in every tick: while it shifts only a little, the unit keeps to its way until it has the next.
     *
     * @throws karst.maze.CellIndexOutOfBoundsException if the cell is outside the maze
     * @throws IllegalStateException if the unit has been removed
     */
    public void goTo(Cell goal) {
        simulation.send(member, goal, false);
    }

    /**
     * Makes it idle where it stands.
     *
     * @throws IllegalStateException if the unit has been removed
     */
    public void stop() {
        simulation.send(member, cell(), true);
    }

    /** Returns text such as {@code MOVING at (3, 4)}. */
    @Override
    public String toString() {
        return status() + " at " + cell();
    }
}
