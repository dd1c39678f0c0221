package karst.crowd.live;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import karst.crowd.engine.MoveGraph;
import karst.crowd.engine.Occupancy;
import karst.heap.IndexedHeap;
import karst.path.field.DistanceField;
import karst.path.field.LiveField;

/**
 * Decides where the members of a group come to rest. Its <em>camp</em> is the cells nearest to its goal, a few more
 * than it has members. One that can get no nearer settles if it is in the camp. Outside, it pushes a chain of settled
 * ones toward a free cell of the camp. Each such push leaves one more inside, and each other move of theirs leads
 * nearer to the goal, so all comes to rest.
 */
final class Settling {
    static final int NO_ROOM = Integer.MAX_VALUE;

    private static final double CELLS_PER_MEMBER = 1.25;

    /** Edits change a camp, so it is worked out again after so many ticks. */
    private static final int RADIUS_TICKS = 16;

    private final MoveGraph graph;
    private final Occupancy occupancy;
    private final List<Member> members;
    private final IndexedHeap queue = new IndexedHeap();
    private final BitSet seen = new BitSet();
    private final List<Member> chain = new ArrayList<>();
    private long tick;

    Settling(MoveGraph graph, Occupancy occupancy, List<Member> members) {
        this.graph = graph;
        this.occupancy = occupancy;
        this.members = members;
    }

    void beginTick(long number) {
        tick = number;
    }

    /** Tells whether a vertex is in the camp of a member's group. One without a field has none. */
    boolean isInCamp(Member member, int vertex) {
        Group group = member.group;
        LiveField field = group.field;
        if (field == null || group.size() == 1) {
            return false;
        }
        if (group.radiusSize != group.size() || tick - group.radiusTick >= RADIUS_TICKS) {
            measureCamp(group, field.view());
        }
        boolean isKnown = member.itinerary == null && vertex == occupancy.placeOf(member.number);
        return (isKnown ? member.distance : distanceOf(vertex, field.view())) <= group.radius;
    }

    /** Returns through how many settled members a push on one would have to go, itself included; or NO_ROOM. */
    int pushesToRoom(Member settled) {
        if (settled.group.roomTick != tick) {
            settled.group.roomTick = tick;
            countPushes(settled.group);
        }
        return settled.pushesToRoom;
    }

    private void measureCamp(Group group, DistanceField field) {
        group.radius = 0;
        group.radiusSize = group.size();
        group.radiusTick = tick;
        int goal = graph.vertexAt(group.goal.row(), group.goal.col());
        seen.clear();
        queue.clear();
        seen.set(goal);
        queue.offer(goal, 0);
        for (int cells = 0; cells < CELLS_PER_MEMBER * group.size() && !queue.isEmpty(); cells++) {
            group.radius = Math.max(group.radius, Double.longBitsToDouble(queue.lowestKey()));
            int vertex = queue.poll();
            for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
                int next = graph.target(edge);
                double distance = seen.get(next) ? Double.POSITIVE_INFINITY : distanceOf(next, field);
                seen.set(next);
                if (distance < Double.POSITIVE_INFINITY) {
                    queue.offer(next, IndexedHeap.keyOf(distance));
                }
            }
        }
    }

    /** A breadth-first search through the settled members, from those beside a free cell of the camp. */
    @SuppressWarnings("ReferenceEquality")
    private void countPushes(Group group) {
        chain.clear();
        for (int index = 0; index < group.size(); index++) {
            Member member = group.members.get(index);
            member.pushesToRoom = member.isResting() && isBesideRoom(member) ? 1 : NO_ROOM;
            if (member.pushesToRoom == 1) {
                chain.add(member);
            }
        }
        for (int index = 0; index < chain.size(); index++) {
            int vertex = occupancy.placeOf(chain.get(index).number);
            for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
                int number = occupancy.occupantOf(graph.target(edge));
                Member next = number == NONE ? null : members.get(number);
                if (next != null && next.group == group && next.isResting() && next.pushesToRoom == NO_ROOM) {
                    next.pushesToRoom = chain.get(index).pushesToRoom + 1;
                    chain.add(next);
                }
            }
        }
    }

    private boolean isBesideRoom(Member member) {
        int vertex = occupancy.placeOf(member.number);
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            if (occupancy.occupantOf(graph.target(edge)) == NONE && isInCamp(member, graph.target(edge))) {
                return true;
            }
        }
        return false;
    }

    private double distanceOf(int vertex, DistanceField field) {
        return field.distance(graph.row(vertex), graph.col(vertex));
    }
}
