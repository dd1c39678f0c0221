package karst.crowd.engine;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.Arrays;

/** Where each agent is, where it is going in this tick, and the rules by which two of them collide. */
public final class Occupancy {
    private final MoveGraph graph;

    // For each agent, its vertex now and its next one; and for each vertex, its agent now and its next one.
    private int[] places = {};
    private int[] nextPlaces = {};
    private int[] occupants = {};
    private int[] claimants = {};

    public Occupancy(MoveGraph graph) {
        this.graph = graph;
    }

    /** Puts an agent that is nowhere on a vertex that is free, between two ticks. */
    public void place(int agent, int vertex) {
        places = grown(places, agent);
        nextPlaces = grown(nextPlaces, agent);
        occupants = grown(occupants, vertex);
        places[agent] = vertex;
        occupants[vertex] = agent;
    }

    /** Takes an agent away, and with it any claim that it has made. */
    public void remove(int agent) {
        if (nextPlaces[agent] != NONE) {
            claimants[nextPlaces[agent]] = NONE;
            nextPlaces[agent] = NONE;
        }
        occupants[places[agent]] = NONE;
    }

    /** Ends a tick for the agents below some number, all of which have claimed a vertex. */
    public void moveAll(int count) {
        for (int agent = 0; agent < count; agent++) {
            places[agent] = vacate(agent);
        }
        for (int agent = 0; agent < count; agent++) {
            occupants[places[agent]] = agent;
        }
    }

    private int vacate(int agent) {
        int next = nextPlaces[agent];
        remove(agent);
        occupants = grown(occupants, next);
        return next;
    }

    public int placeOf(int agent) {
        return places[agent];
    }

    /** Returns the vertex that an agent has claimed, or NONE. */
    public int nextPlaceOf(int agent) {
        return nextPlaces[agent];
    }

    /** Returns the agent on a vertex, or NONE. */
    public int occupantOf(int vertex) {
        return vertex < occupants.length ? occupants[vertex] : NONE;
    }

    /** Returns the vertex that an edge or WAIT leads an agent to. */
    public int targetOf(int agent, int edge) {
        return edge == Guide.WAIT ? places[agent] : graph.target(edge);
    }

    /** Tells whether an agent can take an edge, or WAIT, without sharing a vertex, swapping places or crossing. */
    public boolean mayTake(int agent, int edge) {
        int target = targetOf(agent, edge);
        if (target < claimants.length && claimants[target] != NONE) {
            return false;
        }
        if (edge == Guide.WAIT) {
            return true;
        }
        int side = graph.side(edge, 0);
        int otherSide = graph.side(edge, 1);
        return !isTaken(target, places[agent])
                && (side == NONE || otherSide == NONE || !(isTaken(side, otherSide) || isTaken(otherSide, side)));
    }

    /** Claims a vertex for an agent, from any other that had it. */
    public void claim(int agent, int vertex) {
        claimants = grown(claimants, vertex);
        claimants[vertex] = agent;
        nextPlaces[agent] = vertex;
    }

    /** Tells whether the agent on one vertex is going to another. */
    private boolean isTaken(int from, int to) {
        int occupant = occupantOf(from);
        return occupant != NONE && nextPlaces[occupant] == to;
    }

    private static int[] grown(int[] array, int index) {
        if (index < array.length) {
            return array;
        }
        int[] longer = Arrays.copyOf(array, 2 * index + 1);
        Arrays.fill(longer, array.length, longer.length, NONE);
        return longer;
    }
}
