package karst.wumpus;

import karst.graph.Vertex;
import karst.maze.Cell;

/** The beast, at one moment of a game. Immutable. */
public final class Wumpus {
    /** How the wumpus is doing. */
    public enum State {
        /** In its lair, where the player must not be shown it. */
        HIDDEN,

        /** Shot, in its lair. */
        DEAD,

        /** In the hunter's room, having won. */
        TRIUMPHANT
    }

    private final Vertex vertex;
    private final State state;

    Wumpus(Vertex vertex, State state) {
        this.vertex = vertex;
        this.state = state;
    }

    /** Returns the wumpus's vertex in the cave's graph. Every moment of the game shares it, so only read it. */
    public Vertex vertex() {
        return vertex;
    }

    /** Returns the wumpus's room. */
    public Cell room() {
        return Cave.roomOf(vertex);
    }

    /** Returns how it is doing. */
    public State state() {
        return state;
    }
}
