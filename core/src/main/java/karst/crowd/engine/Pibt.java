package karst.crowd.engine;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.generate.Dice;

/**
 * Priority inheritance with backtracking (Okumura and others, 2022), which plans one tick. In the order of their
 * priorities, agents claim the best vertex that is left. An agent that stands there is <em>pushed</em>: it plans at
 * once, and if it has nowhere to go it stays, and its pusher tries the next best.
 *
 * <p>Pushes can nest as deep as there are agents, so it keeps a stack of its own. For one thread at a time.
 */
public final class Pibt {
    /** An agent that is choosing among its moves. */
    private static final class Frame {
        int agent;
        int pusher;

        /** The agent that it pulls by the {@link SwapRule}, or NONE. */
        int partner;

        // Where its moves lie in the ranking, and the one that it is trying.
        int first;
        int end;
        int move;

        /** Whether it is waiting to hear from an agent that it has pushed. */
        boolean isPushing;
    }

    private final MoveGraph graph;
    private final Occupancy occupancy;
    private final Guide guide;
    private final SwapRule swaps;
    private final MoveRanking ranking;

    private final List<Frame> frames = new ArrayList<>();
    private int depth;

    /** For each agent, whether it has a frame. */
    private boolean[] choosing = {};

    /** Whether the agent that chose last found a vertex that was not claimed. */
    private boolean succeeded;

    public Pibt(MoveGraph graph, Occupancy occupancy, Guide guide, Dice dice) {
        this.graph = graph;
        this.occupancy = occupancy;
        this.guide = guide;
        this.swaps = new SwapRule(graph, occupancy, guide);
        this.ranking = new MoveRanking(graph, occupancy, guide, dice);
    }

    /**
     * Has an agent claim its next vertex, unless it has, and with it all whom it pushes. That fails only if the caller
     * has claimed the agent's own vertex for another.
     */
    public boolean plan(int agent) {
        succeeded = true;
        if (occupancy.nextPlaceOf(agent) == NONE) {
            begin(agent, NONE);
        }
        while (depth > 0) {
            choose(frames.get(depth - 1));
        }
        return succeeded;
    }

    /** Forgets a tick that the guide has broken off by throwing. */
    public void reset() {
        depth = 0;
        Arrays.fill(choosing, false);
        ranking.dropFrom(0);
    }

    private void begin(int agent, int pusher) {
        if (pusher == NONE && takesPreferred(agent)) {
            return;
        }
        if (depth == frames.size()) {
            frames.add(new Frame());
        }
        Frame frame = frames.get(depth++);
        frame.agent = agent;
        frame.pusher = pusher;
        frame.first = ranking.count();
        ranking.add(agent, pusher);
        frame.end = ranking.count();
        frame.move = frame.first;
        frame.isPushing = false;
        frame.partner = swaps.partnerOf(agent, occupancy.targetOf(agent, ranking.edge(frame.first)));
        if (frame.partner != NONE) {
            ranking.reverseFrom(frame.first, occupancy.placeOf(agent));
        }
        choosing = agent < choosing.length ? choosing : Arrays.copyOf(choosing, 2 * agent + 1);
        choosing[agent] = true;
    }

    private boolean takesPreferred(int agent) {
        int own = occupancy.placeOf(agent);
        int edge = guide.preferredEdge(agent, own);
        if (edge == NONE || !occupancy.mayTake(agent, edge)) {
            return false;
        }
        int target = occupancy.targetOf(agent, edge);
        boolean isFree = !isInTheWay(occupancy.occupantOf(target), agent) && !swaps.isNarrow(own, target);
        if (isFree) {
            occupancy.claim(agent, target);
        }
        return isFree;
    }

    /** Goes through an agent's moves, until it has one or another agent must choose first. */
    private void choose(Frame frame) {
        if (frame.isPushing && succeeded) {
            end(frame, true);
            return;
        }
        frame.isPushing = false;
        for (; frame.move < frame.end; frame.move++) {
            int edge = ranking.edge(frame.move);
            if (occupancy.mayTake(frame.agent, edge) && tryTarget(frame, occupancy.targetOf(frame.agent, edge))) {
                return;
            }
        }
        occupancy.claim(frame.agent, occupancy.placeOf(frame.agent));
        end(frame, false);
    }

    /** Takes a vertex or has its occupant choose, and tells whether it did either. */
    private boolean tryTarget(Frame frame, int target) {
        int other = occupancy.occupantOf(target);
        if (!isInTheWay(other, frame.agent)) {
            occupancy.claim(frame.agent, target);
            end(frame, true);
        } else if (isChoosing(other)) {
            return false;
        } else if (guide.mayPush(frame.agent, other, frame.pusher)) {
            occupancy.claim(frame.agent, target);
            frame.isPushing = true;
            begin(other, /* pusher= */ frame.agent);
        } else if (occupancy.nextPlaceOf(frame.agent) == NONE && frame.pusher == NONE) {
            // It may leave of its own accord, so this move is tried again when it has chosen.
            begin(other, NONE);
        } else {
            return false;
        }
        return true;
    }

    private boolean isChoosing(int agent) {
        return agent < choosing.length && choosing[agent];
    }

    private boolean isInTheWay(int other, int agent) {
        return other != NONE && other != agent && occupancy.nextPlaceOf(other) == NONE;
    }

    private void end(Frame frame, boolean found) {
        if (found && frame.partner != NONE && frame.move == frame.first) {
            pull(frame.partner, occupancy.placeOf(frame.agent));
        }
        succeeded = found;
        choosing[frame.agent] = false;
        ranking.dropFrom(frame.first);
        depth--;
    }

    private void pull(int partner, int vertex) {
        boolean isFree = occupancy.nextPlaceOf(partner) == NONE && !isChoosing(partner);
        int edge = isFree ? graph.edgeBetween(occupancy.placeOf(partner), vertex) : NONE;
        if (edge != NONE && occupancy.mayTake(partner, edge)) {
            occupancy.claim(partner, vertex);
        }
    }
}
