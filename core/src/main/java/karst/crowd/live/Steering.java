package karst.crowd.live;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.List;
import karst.crowd.engine.Guide;
import karst.crowd.engine.MoveGraph;
import karst.crowd.engine.Occupancy;
import karst.path.field.DistanceField;
import karst.path.step.GridMetric;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import org.jspecify.annotations.Nullable;

/**
 * Says what the members of a crowd want. Unless it is pushed, a member only ever steps nearer to its goal. The members
 * of a group queue behind each other, and push only to {@linkplain Settling settle}.
 */
@SuppressWarnings("ReferenceEquality") // Members and groups equal only themselves.
final class Steering implements Guide {
    /** After so many ticks in which it came no nearer, a member is blocked. */
    static final int PATIENCE = 50;

    private static final double FAR = Double.POSITIVE_INFINITY;

    /** Waiting adds a little less than the cheapest step does that leads no nearer. */
    private static final double WAITING_SHARE = 0.98;

    /** A step out of all fields is taken only if there is no other. */
    private static final double REGRET_IF_LOST = 1e9;

    private final MoveGraph graph;
    private final GridMetric metric;
    private final Occupancy occupancy;
    private final List<Member> members;
    private final Settling settling;

    Steering(MoveGraph graph, GridMetric metric, Occupancy occupancy, List<Member> members, Settling settling) {
        this.graph = graph;
        this.metric = metric;
        this.occupancy = occupancy;
        this.members = members;
        this.settling = settling;
    }

    @Override
    public int preferredEdge(int agent, int vertex) {
        Member member = members.get(agent);
        if (member.isOnGoal() || member.field == null) {
            return member.isOnGoal() ? WAIT : NONE;
        }
        return member.state == Member.State.SETTLED ? closingUp(member, vertex) : edgeAlongField(member, vertex);
    }

    /** Returns the member that stands where one wants to go, if any does. */
    @Nullable
    Member blockerOf(Member member) {
        int edge = member.field == null ? NONE : edgeAlongField(member, occupancy.placeOf(member.number));
        return edge == NONE ? null : occupantOf(graph.target(edge));
    }

    private int edgeAlongField(Member member, int vertex) {
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            if (isAlongField(member, edge)) {
                return edge;
            }
        }
        return NONE;
    }

    /** A link is known by where it ends, since one to a neighbour is the same edge as the step there. */
    private boolean isAlongField(Member member, int edge) {
        DistanceField field = member.field;
        if (member.step != Step.LINK || field == null) {
            return graph.step(edge) == Step.opposite(member.step);
        }
        return graph.row(graph.target(edge)) == field.nextRow(member.row, member.col)
                && graph.col(graph.target(edge)) == field.nextCol(member.row, member.col);
    }

    /** A settled member moves only to a free cell that is nearer. Outside its camp it may push, as any other does. */
    private int closingUp(Member member, int vertex) {
        if (!settling.isInCamp(member, vertex)) {
            return NONE;
        }
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            if (occupancy.occupantOf(graph.target(edge)) == NONE
                    && distanceOf(member, graph.target(edge)) < member.distance * (1 - 1e-9)) {
                return NONE;
            }
        }
        return WAIT;
    }

    @Override
    public void rank(int agent, int vertex, int pusher, double[] regrets) {
        Member member = members.get(agent);
        boolean makesRoom = pusher != NONE && member.isResting() && member.group.size() > 1;
        double cheapest = REGRET_IF_LOST;
        int move = 0;
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            cheapest = Math.min(cheapest, graph.cost(edge));
            regrets[move++] = makesRoom ? pushesBy(member, edge) : regretOf(member, edge);
        }
        if (makesRoom || (member.field == null && !graph.isOpen(member.row, member.col))) {
            regrets[move] = 2 * REGRET_IF_LOST;
        } else {
            regrets[move] = member.isOnGoal() || !isGuided(member) ? -1 : Math.max(WAITING_SHARE * cheapest, 0.01);
        }
    }

    private double regretOf(Member member, int edge) {
        int target = graph.target(edge);
        if (member.field == null) {
            return isGuided(member) && isGoal(member.number, target) ? 0 : 1 + graph.cost(edge) + riskOf(member, edge);
        }
        double regret = graph.cost(edge) + distanceOf(member, target) - member.distance;
        boolean isFree = graph.cost(edge) == 0 && !isAlongField(member, edge);
        return regret == FAR ? REGRET_IF_LOST : isFree ? regret + 1 : regret;
    }

    /**
     * A resting member that is pushed takes the shortest way to a free cell. For its own group, that must be in camp.
     */
    private double pushesBy(Member member, int edge) {
        int target = graph.target(edge);
        Member next = occupantOf(target);
        int pushes = Settling.NO_ROOM;
        if (next == null && settling.isInCamp(member, target)) {
            pushes = 0;
        } else if (next != null && next.group == member.group && next.isResting()) {
            pushes = settling.pushesToRoom(next);
        }
        if (!member.isPushedByStranger) {
            return pushes < settling.pushesToRoom(member) ? pushes : FAR;
        }
        return Math.min(pushes, next == null ? 0.5 : REGRET_IF_LOST / 2) + (pushes == 0 ? 0 : riskOf(member, edge));
    }

    /** One that makes way avoids a step that it cannot take back. */
    private double riskOf(Member member, int edge) {
        return graph.isOneWay(occupancy.placeOf(member.number), edge) ? REGRET_IF_LOST : 0;
    }

    /** Without a field, a member that has made way knows its way back if that is one step. */
    private static boolean isGuided(Member member) {
        return member.field != null || (member.idle && member.state != Member.State.UNREACHABLE);
    }

    @Override
    public int compare(int agent, int from, int to) {
        Member member = members.get(agent);
        if (member.state == Member.State.UNREACHABLE || member.state == Member.State.SETTLED) {
            return 0;
        }
        double before = distanceOf(member, from);
        double after = distanceOf(member, to);
        return after < before * (1 - 1e-9) ? -1 : after > before * (1 + 1e-9) ? 1 : 0;
    }

    double distanceOf(Member member, int vertex) {
        DistanceField field = member.field;
        if (field != null) {
            return vertex == occupancy.placeOf(member.number)
                    ? member.distance
                    : field.distance(graph.row(vertex), graph.col(vertex));
        }
        long length = metric.between(
                graph.row(vertex),
                graph.col(vertex),
                member.goal().row(),
                member.goal().col());
        return (double) length / Neighborhood.STRAIGHT;
    }

    @Override
    public boolean isGoal(int agent, int vertex) {
        Member member = members.get(agent);
        return graph.row(vertex) == member.goal().row()
                && graph.col(vertex) == member.goal().col();
    }

    @Override
    public boolean mayPush(int agent, int otherAgent, int pusher) {
        Member member = members.get(agent);
        Member other = members.get(otherAgent);
        if (pusher != NONE) {
            other.isPushedByStranger = member.isPushedByStranger || other.group != member.group;
            return true;
        }
        other.isPushedByStranger = other.group != member.group || (other.idle && !member.idle && other.isOnGoal());
        if (other.isPushedByStranger) {
            return member.state != Member.State.SETTLED;
        }
        return other.isResting()
                && !member.idle
                && member.stalled < PATIENCE
                && !settling.isInCamp(member, occupancy.placeOf(agent))
                && settling.pushesToRoom(other) != Settling.NO_ROOM;
    }

    @Override
    public boolean areTogether(int agent, int other) {
        return members.get(agent).group == members.get(other).group;
    }

    private @Nullable Member occupantOf(int vertex) {
        int number = occupancy.occupantOf(vertex);
        return number == NONE ? null : members.get(number);
    }
}
