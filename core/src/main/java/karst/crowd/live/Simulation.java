package karst.crowd.live;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.crowd.engine.MoveGraph;
import karst.crowd.engine.Occupancy;
import karst.crowd.engine.Pibt;
import karst.crowd.live.Member.State;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.path.grid.EditCursor;
import karst.path.grid.StepGraph;
import karst.path.query.FinderAccess;
import org.jspecify.annotations.Nullable;

/**
 * Runs a crowd. In each tick it takes in the edits, has the {@link Navigator} give each {@link Member} a field, has
 * {@link Pibt} move them as the {@link Steering} wants, and works out how each now stands.
 */
public final class Simulation {
    /** The graph starts afresh once it has grown beyond so many bytes, and so many for each member. */
    private static final int GRAPH_BYTES = 1 << 22;

    private static final int GRAPH_BYTES_PER_MEMBER = 1 << 15;

    /** A group stays settled while its goal is free for up to so many ticks, as when a stranger passes. */
    private static final int TICKS_WITHOUT_HOLDER = 8;

    private final StepGraph steps;
    private final EditCursor edits;
    private final MoveGraph graph;
    private final Occupancy occupancy;
    private final CrowdMemory memory;
    private final Navigator navigator;
    private final Settling settling;
    private final Steering steering;
    private final Pibt pibt;

    /** Each at its number. */
    private final List<Member> members = new ArrayList<>();

    private final Map<Cell, Group> groups = new HashMap<>();

    /** The members by priority: from the one that has been on its way for longest. Some may have been removed. */
    private final List<Member> order = new ArrayList<>();

    private final List<Member> resting = new ArrayList<>();
    private long tick;
    private boolean atRest = true;
    private boolean isGraphSpoiled;

    /** What the graph took after the latest tick in which it started afresh. */
    private long freshGraphBytes;

    public Simulation(PathFinder finder, long seed) {
        this.steps = FinderAccess.of(finder).newGraph();
        this.edits = new EditCursor(steps);
        this.graph = new MoveGraph(steps);
        this.occupancy = new Occupancy(graph);
        this.memory = new CrowdMemory(FinderAccess.of(finder), graph);
        this.navigator = new Navigator(finder, steps, graph, occupancy, memory);
        this.settling = new Settling(graph, occupancy, members);
        this.steering = new Steering(graph, steps.rule().metric(), occupancy, members, settling);
        this.pibt = new Pibt(graph, occupancy, steering, new Dice(seed));
    }

    public boolean isFree(Cell cell) {
        steps.ground().checkInside(cell);
        return steps.isOpen(cell.row(), cell.col()) && numberAt(cell) == NONE;
    }

    /** Returns the number of the member on any cell, or NONE. */
    public int numberAt(Cell cell) {
        int vertex = graph.find(cell.row(), cell.col());
        return vertex == NONE ? NONE : occupancy.occupantOf(vertex);
    }

    /** Adds an idle member, with the next number. */
    public Member add(Cell cell) {
        if (!isFree(cell)) {
            String fault = numberAt(cell) == NONE ? "it is a wall, or is barred" : "another stands there";
            throw new IllegalArgumentException("no unit can be added at " + cell + ": " + fault);
        }
        memory.reserve();
        occupancy.place(members.size(), graph.vertexAt(cell.row(), cell.col()));
        Member member = new Member(members.size(), cell, groups.computeIfAbsent(cell, Group::new));
        member.group.add(member);
        members.add(member);
        order.add(member);
        return member;
    }

    /** Removes a member. The last one takes its number. */
    public void remove(Member member) {
        navigator.release(member);
        leaveGroup(member);
        Member last = members.remove(members.size() - 1);
        int vertex = occupancy.placeOf(last.number);
        occupancy.remove(last.number);
        if (member.number < members.size()) {
            occupancy.remove(member.number);
            last.number = member.number;
            members.set(last.number, last);
            occupancy.place(last.number, vertex);
        }
        member.number = NONE;
        atRest = false;
    }

    public void send(Member member, Cell goal, boolean idle) {
        steps.ground().checkInside(goal);
        if (member.number == NONE) {
            throw new IllegalStateException("the unit has been removed from its crowd");
        }
        atRest &= goal.equals(member.goal()) && idle == member.idle;
        member.idle = idle;
        if (!goal.equals(member.goal())) {
            navigator.redirect(member, goal);
            leaveGroup(member);
            groups.computeIfAbsent(goal, Group::new).add(member);
            member.state = member.isOnGoal() ? State.ARRIVED : State.MOVING;
            member.stalled = 0;
            member.forgetProgress();
        }
    }

    public void refreshCosts() {
        isGraphSpoiled = true;
        atRest = false;
        for (Member member : members) {
            member.group.isStale = true;
            navigator.release(member);
        }
    }

    public boolean isAtRest() {
        return atRest && !edits.hasNews();
    }

    public void tick() {
        tick++;
        takeInEdits();
        boolean isFresh = isGraphSpoiled || isGraphOvergrown();
        if (isFresh) {
            clearGraph();
        }
        // If the user's code throws, this leaves no claim behind.
        isGraphSpoiled = true;
        atRest = false;
        memory.reserve();
        settling.beginTick(tick);
        navigator.guide(members, tick);
        sortByPriority();
        for (int index = 0; index < order.size(); index++) {
            pibt.plan(order.get(index).number);
        }
        isGraphSpoiled = false;
        atRest = !navigator.isBusy();
        for (int index = 0; index < members.size(); index++) {
            review(members.get(index));
        }
        for (int index = 0; atRest && index < members.size(); index++) {
            // Those round a goal that none of them holds will soon set out again.
            Member member = members.get(index);
            atRest = member.state != State.SETTLED || member.group.heldTick == tick;
        }
        occupancy.moveAll(members.size());
        freshGraphBytes = isFresh ? graph.bytes() : freshGraphBytes;
    }

    private void leaveGroup(Member member) {
        member.field = null;
        member.group.remove(member);
        if (member.group.size() == 0) {
            groups.remove(member.goal());
            navigator.release(member.group);
        }
    }

    private void takeInEdits() {
        if (edits.hasNews()) {
            boolean wasSpoiled = isGraphSpoiled || edits.haveLinksChanged();
            isGraphSpoiled = true;
            isGraphSpoiled = !edits.poll().stream().allMatch(graph::takeIn) || wasSpoiled;
        }
    }

    /** Where memory is short it starts afresh sooner, but not so often that the time would matter. */
    private boolean isGraphOvergrown() {
        return graph.bytes() > GRAPH_BYTES + (long) GRAPH_BYTES_PER_MEMBER * members.size()
                || graph.bytes() > Math.max(memory.graphShare(), freshGraphBytes + freshGraphBytes / 2);
    }

    private void clearGraph() {
        pibt.reset();
        members.forEach(member -> occupancy.remove(member.number));
        graph.clear();
        members.forEach(member -> occupancy.place(member.number, graph.vertexAt(member.row, member.col)));
    }

    /** Those on their way keep their order, and the rest follow them. */
    private void sortByPriority() {
        int count = 0;
        resting.clear();
        for (int index = 0; index < order.size(); index++) {
            Member member = order.get(index);
            if (member.number != NONE && (member.isResting() || member.state == State.UNREACHABLE)) {
                resting.add(member);
            } else if (member.number != NONE) {
                order.set(count++, member);
            }
        }
        for (int index = 0; index < resting.size(); index++) {
            order.set(count++, resting.get(index));
        }
        while (order.size() > count) {
            order.remove(order.size() - 1);
        }
    }

    /** Works out how a member will stand after the move that it has claimed. */
    private void review(Member member) {
        int vertex = occupancy.nextPlaceOf(member.number);
        boolean moves = vertex != occupancy.placeOf(member.number);
        Member blocker = moves || member.isOnGoal() ? null : steering.blockerOf(member);
        member.row = graph.row(vertex);
        member.col = graph.col(vertex);
        if (member.isOnGoal()) {
            member.state = State.ARRIVED;
            member.group.heldTick = tick;
            member.stalled = 0;
            member.forgetProgress();
        } else if (member.state != State.UNREACHABLE) {
            member.state = isSettled(member, vertex, blocker) ? State.SETTLED : progressOf(member, blocker);
        }
        member.settledAt = member.state == State.SETTLED ? steering.distanceOf(member, vertex) : 0;
        atRest &= !moves && member.state != State.MOVING;
        if (member.idle && !member.group.isGoalOpen) {
            // A wall has been built on its place, so it keeps to its new one.
            send(member, graph.cellOf(vertex), true);
        }
    }

    /** One that has settled in camp stays settled even if it is pushed out, unless an edit lengthens its way. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isSettled(Member member, int vertex, @Nullable Member blocker) {
        if (tick - member.group.heldTick > TICKS_WITHOUT_HOLDER || member.group.size() == 1) {
            return false;
        }
        boolean isInCamp = settling.isInCamp(member, vertex);
        boolean isStalled = member.stalled >= Steering.PATIENCE;
        if (member.state == State.SETTLED && (isInCamp || staysSettled(member))) {
            member.hasCamped |= isInCamp;
            return true;
        }
        member.hasCamped = isInCamp;
        if (blocker == null || !blocker.isResting()) {
            return isStalled && isInCamp;
        }
        return isInCamp
                || (blocker.group == member.group && (isStalled || settling.pushesToRoom(blocker) == Settling.NO_ROOM));
    }

    /** Tells that of a member outside its camp. One that has never been in it goes on once it gets nearer. */
    private static boolean staysSettled(Member member) {
        return member.distance <= member.settledAt
                && (member.hasCamped || (member.stalled >= Steering.PATIENCE && member.distance >= member.nearest));
    }

    /** A member that waits for its field, or in a queue that is not blocked, is not stalled. */
    @SuppressWarnings("ReferenceEquality")
    private static State progressOf(Member member, @Nullable Member blocker) {
        if (member.distance < member.nearest) {
            member.stalled = member.nearest == Double.POSITIVE_INFINITY ? member.stalled : 0;
            member.nearest = member.distance;
        } else if ((member.field != null || member.needsNoField)
                && (blocker == null || blocker.group != member.group || blocker.state != State.MOVING)) {
            member.stalled++;
        }
        return member.stalled >= Steering.PATIENCE ? State.BLOCKED : State.MOVING;
    }
}
