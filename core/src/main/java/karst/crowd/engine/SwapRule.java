package karst.crowd.engine;

import static karst.crowd.engine.MoveGraph.NONE;

/**
 * Finds out when two agents in a corridor must change order (Okumura, IJCAI 2023). Pushing would then only go to and
 * fro, so one backs out to a junction and pulls the other after it.
 */
final class SwapRule {
    /** No corridor is followed further, since in a giant world it may go on and on. */
    private static final int LONGEST_CORRIDOR = 1 << 12;

    private final MoveGraph graph;
    private final Occupancy occupancy;
    private final Guide guide;

    /** The last exit that was counted. */
    private int exit;

    SwapRule(MoveGraph graph, Occupancy occupancy, Guide guide) {
        this.graph = graph;
        this.occupancy = occupancy;
        this.guide = guide;
    }

    /** Tells whether a step leads into a corridor or a dead end. */
    boolean isNarrow(int from, int to) {
        return from != to && exits(from, to) < 2;
    }

    /** Returns the agent that one must pull, since it cannot go on to the vertex that it prefers; or NONE. */
    int partnerOf(int agent, int preferred) {
        int own = occupancy.placeOf(agent);
        if (!isNarrow(own, preferred)) {
            return NONE;
        }
        int ahead = occupancy.occupantOf(preferred);
        if (ahead != NONE && occupancy.nextPlaceOf(ahead) == NONE && isNeeded(agent, own, ahead, preferred)) {
            return isPossible(preferred, own) ? ahead : NONE;
        }
        for (int edge = graph.firstEdge(own), end = graph.endEdge(own); edge < end; edge++) {
            int behind = occupancy.occupantOf(graph.target(edge));
            if (behind != NONE && behind != ahead && isNeeded(behind, own, agent, preferred)) {
                return isPossible(preferred, own) ? behind : NONE;
            }
        }
        return NONE;
    }

    /** Imagines one agent pushing another along, and tells whether that ends with the other wanting to get back. */
    private boolean isNeeded(int pusher, int pusherPlace, int pushed, int pushedPlace) {
        if (guide.areTogether(pusher, pushed)) {
            return false;
        }
        int behind = pusherPlace;
        int ahead = pushedPlace;
        for (int steps = 0; steps < LONGEST_CORRIDOR && guide.compare(pusher, behind, ahead) < 0; steps++) {
            int exits = exits(behind, ahead);
            if (exits >= 2) {
                return false;
            }
            if (exits == 0) {
                break;
            }
            behind = ahead;
            ahead = exit;
        }
        return guide.compare(pushed, ahead, behind) < 0
                && (guide.isGoal(pusher, behind) || guide.compare(pusher, behind, ahead) < 0);
    }

    /** Tells whether a corridor that is entered by some step leads to a junction. */
    private boolean isPossible(int from, int to) {
        int behind = from;
        int ahead = to;
        for (int steps = 0; steps < LONGEST_CORRIDOR && ahead != from; steps++) {
            int exits = exits(behind, ahead);
            if (exits != 1) {
                return exits > 1;
            }
            behind = ahead;
            ahead = exit;
        }
        return false;
    }

    /** Counts up to two ways on after a step. A dead end that holds an agent on its goal is none. */
    private int exits(int from, int to) {
        int exits = 0;
        for (int edge = graph.firstEdge(to), end = graph.endEdge(to); edge < end && exits < 2; edge++) {
            int next = graph.target(edge);
            int occupant = occupancy.occupantOf(next);
            if (next != from && !(occupant != NONE && graph.degree(next) == 1 && guide.isGoal(occupant, next))) {
                exit = next;
                exits++;
            }
        }
        return exits;
    }
}
