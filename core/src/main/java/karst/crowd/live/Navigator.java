package karst.crowd.live;

import java.util.ArrayList;
import java.util.List;
import karst.crowd.engine.MoveGraph;
import karst.crowd.engine.Occupancy;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.path.field.DistanceField;
import karst.path.field.LiveField;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.weighted.PackedNode;
import org.jspecify.annotations.Nullable;

/**
 * Gives each member a field to follow, within a budget for each tick. A group that is large beside the maze shares a
 * field of all of it. Any other shares one around its goal, and beyond that each member has an {@link Itinerary}.
 */
final class Navigator {
    private static final double FAR = Double.POSITIVE_INFINITY;

    /** A tick may take so many steps of search, which is about two milliseconds, and so many more for each goal. */
    private static final int STEPS_PER_TICK = 30_000;

    private static final int STEPS_PER_GOAL = 2_000;

    /** A field of the whole maze may have so many cells for each member, and so many in all. */
    private static final int CELLS_PER_MEMBER = 1 << 13;

    private static final int MOST_CELLS = 1 << 21;

    // Any other reaches so many steps, and so many more for each unit of the square root of its group's size.
    private static final int SHORTEST_REACH = 16;
    private static final int REACH_PER_ROOT = 3;

    /** A member that is stalled in a corridor looks further after every so many ticks. */
    private static final int TICKS_PER_WIDENING = 8;

    /**
     * So many searches may be under way for near goals, and so many for far ones. Many would all end late, and
     * together use up the finder's memory.
     */
    private static final int MOST_SEARCHES = 3;

    /** A search for a far goal is the only such for so many ticks. */
    private static final int TICKS_ALONE = 256;

    private final PathFinder finder;
    private final StepGraph steps;
    private final MoveGraph graph;
    private final Occupancy occupancy;
    private final CrowdMemory memory;
    private final List<Itinerary> farSearches = new ArrayList<>();
    private final List<Itinerary> nearSearches = new ArrayList<>();

    // The groups and the members that need work in this tick, and how many of each have had their turn in all.
    private final List<Group> groups = new ArrayList<>();
    private final List<Member> strays = new ArrayList<>();
    private long groupsServed;
    private long straysLed;
    private long straysSearched;
    private long stepsLeft;
    private boolean isBusy;

    Navigator(PathFinder finder, StepGraph steps, MoveGraph graph, Occupancy occupancy, CrowdMemory memory) {
        this.finder = finder;
        this.steps = steps;
        this.graph = graph;
        this.occupancy = occupancy;
        this.memory = memory;
    }

    /** Brings the fields up to date as far as the budget goes, and tells each member what to follow. */
    void guide(List<Member> members, long tick) {
        groups.clear();
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            Group group = member.group;
            if (group.seenTick != tick) {
                group.seenTick = tick;
                group.isGoalOpen = graph.isOpen(group.goal.row(), group.goal.col());
            }
            if (group.isGoalOpen && group.askedTick != tick && !knowsTheWay(member)) {
                group.askedTick = tick;
                groups.add(group);
            }
        }
        long budget = STEPS_PER_TICK + (long) STEPS_PER_GOAL * groups.size();
        stepsLeft = budget;
        for (int served = 0; served < groups.size() && stepsLeft > 0; served++) {
            serve(groups.get((int) (groupsServed++ % groups.size())));
        }
        isBusy = false;
        for (int index = 0; index < groups.size(); index++) {
            Group group = groups.get(index);
            isBusy |= group.field != null && (group.isStale || group.field.hasNews());
        }
        strays.clear();
        for (int index = 0; index < members.size(); index++) {
            followGroup(members.get(index));
        }
        guideStrays(budget / 4, tick);
    }

    /** Serves the members that have itineraries, with what is left of the budget or else some steps more. */
    private void guideStrays(long fewestSteps, long tick) {
        stepsLeft = Math.max(stepsLeft, fewestSteps);
        for (int served = 0; served < strays.size() && stepsLeft > 0; served++) {
            lead(strays.get((int) (straysLed++ % strays.size())));
        }
        // Searches come last, so that a long one holds up no member that has a route.
        stepsLeft = Math.max(stepsLeft, fewestSteps);
        for (int served = 0; served < strays.size() && stepsLeft > 0; served++) {
            search(strays.get((int) (straysSearched++ % strays.size())), tick);
        }
        strays.forEach(this::followItinerary);
    }

    /** Tells whether work is left over from the last tick, which may yet set a member going. */
    boolean isBusy() {
        return isBusy;
    }

    /** Lets go of a member's itinerary, unless that will do for a new goal. */
    void redirect(Member member, Cell goal) {
        if (member.itinerary != null && !member.itinerary.shiftTo(goal, member)) {
            release(member);
        }
    }

    /** Lets go of a member's itinerary. */
    void release(Member member) {
        Itinerary itinerary = member.itinerary;
        if (itinerary != null) {
            endSearch(itinerary);
            memory.give(itinerary.field);
            member.itinerary = null;
            member.forgetProgress();
        }
    }

    /** Lets go of the field of a group that has no members. */
    void release(Group group) {
        memory.give(group.field);
    }

    /** Tells whether a member is on its goal, or is alone and one step from it after making way. */
    private boolean knowsTheWay(Member member) {
        if (member.isOnGoal() || member.group.size() > 1 || member.group.field != null || member.itinerary != null) {
            return member.isOnGoal();
        }
        Cell goal = member.group.goal;
        return member.idle
                && graph.edgeBetween(occupancy.placeOf(member.number), graph.vertexAt(goal.row(), goal.col()))
                        != MoveGraph.NONE;
    }

    private void serve(Group group) {
        double range = rangeFor(group);
        LiveField field = group.field;
        if (field == null && range == 0) {
            return;
        }
        field = field != null ? field : memory.take(group.size());
        long bytes = field.bytes();
        stepsLeft += field.steps();
        try {
            renew(group, field, range);
        } finally {
            memory.count(field, bytes);
            if (group.field == null) {
                memory.give(field);
            }
        }
        stepsLeft -= field.steps();
        memory.reserve();
    }

    /** If building fails, the group is left without a field. */
    private static void renew(Group group, LiveField field, double range) {
        if (group.field == null || group.isStale || range > group.range) {
            group.field = null;
            group.range = Math.max(2 * range, group.range);
            field.build(List.of(group.goal), group.range);
            group.field = field;
            group.isStale = false;
            group.radiusSize = 0;
        } else if (field.hasNews()) {
            field.catchUp();
        }
    }

    /** Returns how far a group's field should reach at the least, or 0 if it needs none. */
    private double rangeFor(Group group) {
        if (steps.ground().cellCount() <= Math.min((long) CELLS_PER_MEMBER * group.size(), MOST_CELLS)) {
            return FAR;
        }
        if (group.size() == 1) {
            return 0;
        }
        double cost = steps.costOf(group.goal.row(), group.goal.col());
        return Math.min(cost, Byte.MAX_VALUE * steps.least())
                * (SHORTEST_REACH + REACH_PER_ROOT * Math.sqrt(group.size()))
                / 2;
    }

    private void followGroup(Member member) {
        Group group = member.group;
        LiveField shared = group.isGoalOpen ? group.field : null;
        boolean isCovered = follow(member, shared == null ? null : shared.view());
        boolean wantsWay = !isCovered && group.isGoalOpen;
        member.needsNoField = wantsWay && knowsTheWay(member);
        if (!wantsWay || member.needsNoField) {
            release(member);
            report(member, group.isGoalOpen);
        } else if (!graph.isOpen(member.row, member.col)) {
            member.needsNoField = true;
            release(member);
            report(member, graph.degree(occupancy.placeOf(member.number)) > 0);
        } else if (shared != null && group.range == FAR) {
            release(member);
            report(member, shared.hasNews() && member.state != Member.State.UNREACHABLE);
        } else if (shared != null || member.itinerary != null || rangeFor(group) == 0) {
            strays.add(member);
        }
    }

    private void lead(Member member) {
        Itinerary itinerary = member.itinerary;
        if (itinerary == null) {
            return;
        }
        boolean isStalled = member.stalled > 0 && member.stalled % TICKS_PER_WIDENING == 0;
        if (isStalled && graph.degree(occupancy.placeOf(member.number)) <= 2) {
            itinerary.widen();
        }
        long bytes = itinerary.field.bytes();
        try {
            stepsLeft -= itinerary.keepUp(member);
        } finally {
            memory.count(itinerary.field, bytes);
        }
        memory.reserve();
    }

    private void search(Member member, long tick) {
        Itinerary itinerary = itineraryOf(member);
        boolean wasSearching = itinerary.isSearching();
        if (!wasSearching && !(itinerary.wantsRoute(tick) && hasRoomFor(member, itinerary, tick))) {
            return;
        }
        long bytes = itinerary.field.bytes();
        try {
            stepsLeft -= itinerary.search(member, tick, stepsLeft);
        } finally {
            memory.count(itinerary.field, bytes);
        }
        if (itinerary.isSearching() && !wasSearching) {
            (itinerary.isFar(member) ? farSearches : nearSearches).add(itinerary);
        } else if (!itinerary.isSearching() && wasSearching) {
            endSearch(itinerary);
            for (Member other : strays) {
                if (other.group.equals(member.group)) {
                    itineraryOf(other).borrow(itinerary, other, tick);
                }
            }
        }
        memory.reserve();
    }

    private boolean hasRoomFor(Member member, Itinerary itinerary, long tick) {
        if (!itinerary.isFar(member)) {
            return nearSearches.size() < MOST_SEARCHES;
        }
        int count = farSearches.size();
        return count == 0
                || (count < MOST_SEARCHES && tick - farSearches.get(count - 1).searchTick() >= TICKS_ALONE);
    }

    private void endSearch(Itinerary itinerary) {
        farSearches.remove(itinerary);
        nearSearches.remove(itinerary);
    }

    private Itinerary itineraryOf(Member member) {
        if (member.itinerary == null) {
            member.itinerary = new Itinerary(finder, steps, member.group.goal, memory.take(1));
            memory.reserve();
        }
        return member.itinerary;
    }

    private void followItinerary(Member member) {
        Itinerary itinerary = member.itinerary;
        isBusy |= itinerary == null || itinerary.isPending();
        if (itinerary != null) {
            follow(member, itinerary.view());
            report(member, !itinerary.hasFailed());
        }
    }

    /** Has a member follow a field in this tick if that covers its cell, and tells whether it does. */
    private static boolean follow(Member member, @Nullable DistanceField field) {
        long node = field == null ? PackedNode.WALL : field.nodeAt(member.row, member.col);
        boolean isCovered = PackedNode.isReached(node);
        member.field = isCovered ? field : null;
        member.distance = isCovered ? PackedNode.distance(node) / Neighborhood.STRAIGHT : FAR;
        member.step = PackedNode.step(node);
        return isCovered;
    }

    private static void report(Member member, boolean hasRoute) {
        if (!hasRoute) {
            member.state = Member.State.UNREACHABLE;
        } else if (member.state == Member.State.UNREACHABLE) {
            member.state = Member.State.MOVING;
            member.stalled = 0;
        }
    }
}
