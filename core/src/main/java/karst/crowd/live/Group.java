package karst.crowd.live;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import karst.path.field.LiveField;
import org.jspecify.annotations.Nullable;

/** The members that have one goal, and the flow field that they share. */
final class Group {
    final Cell goal;
    final List<Member> members = new ArrayList<>(1);

    @Nullable
    LiveField field;

    /** How far that reaches. */
    double range;

    /** Whether it was built with costs that a lambda may since have changed. */
    boolean isStale;

    // How far from the goal its members may settle, for how many members that was worked out, and in which tick.
    double radius;
    int radiusSize;
    long radiusTick;

    /** The tick for which its members know their pushes to room. */
    long roomTick = -1;

    /** The latest tick in which a member stood on the goal. */
    long heldTick = Integer.MIN_VALUE;

    /** The latest tick in which a member asked for the way. */
    long askedTick = -1;

    // Whether a unit can stand on the goal, as of which tick.
    boolean isGoalOpen = true;
    long seenTick = -1;

    Group(Cell goal) {
        this.goal = goal;
    }

    int size() {
        return members.size();
    }

    void add(Member member) {
        member.group = this;
        member.indexInGroup = members.size();
        members.add(member);
    }

    void remove(Member member) {
        Member last = members.remove(members.size() - 1);
        if (member.indexInGroup < members.size()) {
            last.indexInGroup = member.indexInGroup;
            members.set(last.indexInGroup, last);
        }
    }
}
