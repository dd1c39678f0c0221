package karst.path.hierarchy;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import karst.path.grid.Schedule;
import karst.path.hierarchy.EliminationTree.Arc;

/**
 * Partial customization: works out again the arcs that an edit may have changed, from the lowest up. An arc that does
 * change outdates each arc above it in whose lower triangle it ties or wins, by its old weight or its new.
 */
final class ArcRepair {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** Stands for the weights of an arc that is outdated already, since no triangle ties with it. */
    private static final double OUTDATED = -1;

    private static final int WORK_PER_ARC = 150;
    private static final int WORK_PER_TRIANGLE = 3;
    private static final int WORK_PER_LOOKUP = 16;

    private final Customization customization;
    private final Schedule schedule;

    /** The fronts that have outdated arcs, the deepest first. */
    private final Queue<Front> queue = new PriorityQueue<>(Comparator.comparingInt(front -> -front.base));

    // The weights of the arcs from one position of the deepest front to each of the others, and back.
    private final double[] outward;
    private final double[] inward;
    private int gatheredPosition = -1;

    ArcRepair(EliminationTree tree, Customization customization, Schedule schedule) {
        this.customization = customization;
        this.schedule = schedule;
        this.outward = new double[tree.levels()];
        this.inward = new double[tree.levels()];
    }

    void outdate(Arc arc) {
        outdate(arc.front(), arc.position(), arc.own());
    }

    /** Schedules the repair of all that is outdated. */
    void begin() {
        schedule.repeat(this::renewNext);
    }

    private void outdate(Front front, int position, int own) {
        if (front.outdated == null) {
            front.outdated = new BitSet();
            queue.add(front);
        }
        front.outdated.set(position * front.size + own);
    }

    /** An arc depends only on those with a higher bit in its front, and on deeper fronts. */
    private boolean renewNext() {
        Front front = queue.peek();
        if (front == null) {
            return false;
        }
        BitSet outdated = Objects.requireNonNull(front.outdated);
        int bit = outdated.length() - 1;
        if (bit < 0) {
            front.outdated = null;
            gatheredPosition = -1;
            queue.remove();
        } else {
            outdated.clear(bit);
            renew(front, bit / front.size, bit % front.size);
        }
        return true;
    }

    private void renew(Front front, int position, int own) {
        int arc = front.column(position) + own;
        double oldUp = front.weights[arc];
        double oldDown = front.weights[arc + front.downward()];
        customization.renew(front, position, own);
        schedule.spend(WORK_PER_ARC);
        double up = front.weights[arc];
        double down = front.weights[arc + front.downward()];
        if (up != oldUp || down != oldDown) {
            outdateAbove(
                    front,
                    position,
                    own,
                    up == oldUp ? NEVER : Math.min(up, oldUp),
                    down == oldDown ? NEVER : Math.min(down, oldDown));
        }
    }

    /** Looks at the triangles that the arc between a position and an own vertex makes with each other arc of that. */
    private void outdateAbove(Front front, int position, int own, double up, double down) {
        if (gatheredPosition != position) {
            gather(front, position);
        }
        double[] weights = front.weights;
        int end = front.boundary.length + own;
        for (int other = 0; other < end; other++) {
            int arc = front.column(other) + own;
            if (down + weights[arc] <= outward[other] || weights[arc + front.downward()] + up <= inward[other]) {
                outward[other] = OUTDATED;
                inward[other] = OUTDATED;
                int level = front.levelAt(Math.max(position, other));
                Front owner = front.ownerOf(level);
                outdate(owner, owner.positionFrom(front.levelAt(Math.min(position, other))), level - owner.base);
            }
        }
        schedule.spend((long) end * WORK_PER_TRIANGLE);
    }

    /** The arcs between a position and the others lie scattered, and many arcs of a column change together. */
    private void gather(Front front, int position) {
        gatheredPosition = position;
        int level = front.levelAt(position);
        Front owner = front;
        int column = owner.column(position);
        for (int other = front.positions() - 1; other > position; other--) {
            if (front.levelAt(other) < owner.base) {
                owner = owner.ownerOf(front.levelAt(other));
                column = owner.column(owner.positionFrom(level));
            }
            int arc = column + front.levelAt(other) - owner.base;
            keep(other, owner.weights[arc + owner.downward()], owner.weights[arc]);
        }
        keep(position, OUTDATED, OUTDATED);
        owner = owner.ownerOf(level);
        for (int other = 0, there = 0; other < position; other++, there++) {
            there = owner.levelAt(there) == front.levelAt(other) ? there : owner.positionFrom(front.levelAt(other));
            int arc = owner.column(there) + level - owner.base;
            keep(other, owner.weights[arc], owner.weights[arc + owner.downward()]);
        }
        schedule.spend((long) front.positions() * WORK_PER_LOOKUP);
    }

    /** Infinity is cut short, so that a triangle that is no route does not tie with it. */
    private void keep(int other, double toOther, double fromOther) {
        outward[other] = toOther == NEVER ? Double.MAX_VALUE : toOther;
        inward[other] = fromOther == NEVER ? Double.MAX_VALUE : fromOther;
    }
}
