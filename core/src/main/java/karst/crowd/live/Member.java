package karst.crowd.live;

import karst.maze.Cell;
import karst.path.field.DistanceField;
import org.jspecify.annotations.Nullable;

/** The state of one unit of a {@link Simulation}. An idle one has the cell where it was left as its goal. */
public final class Member {
    /** How it stands to its goal. */
    public enum State {
        MOVING,
        ARRIVED,
        SETTLED,
        BLOCKED,
        UNREACHABLE
    }

    /** Its number as an agent, which is negative once it is removed. */
    int number;

    int row;
    int col;
    Group group;

    /** Where it is in its group's list. */
    int indexInGroup;

    boolean idle = true;
    State state = State.ARRIVED;

    /** Its own way, while its group's field does not reach it. */
    @Nullable
    Itinerary itinerary;

    // What guides it in this tick, if anything does; and what that says of its cell.
    @Nullable
    DistanceField field;

    double distance;
    int step;

    /** Whether it can do without a field in this tick: it is one step from its place, or must step out of a wall. */
    boolean needsNoField;

    // The least distance that it has had in that field, and how many ticks ago.
    double nearest = Double.POSITIVE_INFINITY;
    int stalled;

    // While it is settled: the distance at which it ended the last tick, and whether it has been in its group's camp.
    double settledAt;
    boolean hasCamped;

    /** Through how many settled units it would have to push to a free cell near the goal, itself included. */
    int pushesToRoom;

    /** Whether the latest push on it came, by however long a chain, from another group. */
    boolean isPushedByStranger;

    Member(int number, Cell cell, Group group) {
        this.number = number;
        this.row = cell.row();
        this.col = cell.col();
        this.group = group;
    }

    public int number() {
        return number;
    }

    public int row() {
        return row;
    }

    public int col() {
        return col;
    }

    public Cell goal() {
        return group.goal;
    }

    public boolean isIdle() {
        return idle;
    }

    public State state() {
        return state;
    }

    /** Tells whether it stands on its goal, and no wall has been built there. */
    boolean isOnGoal() {
        return group.isGoalOpen && row == group.goal.row() && col == group.goal.col();
    }

    boolean isResting() {
        return state == State.ARRIVED || state == State.SETTLED;
    }

    /** Forgets how near it has been, since its distances are now to something else. */
    void forgetProgress() {
        nearest = Double.POSITIVE_INFINITY;
    }
}
