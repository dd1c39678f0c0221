package karst.wumpus;

import karst.graph.Vertex;
import karst.maze.Cell;

/** The player, at one moment of a game. Immutable. */
public final class Hunter {
    private final Vertex vertex;
    private final int arrows;

    Hunter(Vertex vertex, int arrows) {
        this.vertex = vertex;
        this.arrows = arrows;
    }

    /** Returns the hunter's vertex in the cave's graph. Every moment of the game shares it, so only read it. */
    public Vertex vertex() {
        return vertex;
    }

    /** Returns the hunter's room. */
    public Cell room() {
        return Cave.roomOf(vertex);
    }

    /** Returns how many arrows are left. */
    public int arrows() {
        return arrows;
    }
}
