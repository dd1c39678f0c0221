package karst.wumpus.engine;

import karst.graph.Vertex;
import karst.wumpus.cave.Cave;

/**
 * The wumpus's part of a game's state.
 *
 * @param cave the cave
 * @param room where it is
 * @param isAlive whether no arrow has hit it
 */
public record Wumpus(Cave cave, int room, boolean isAlive) {

    /** Returns the wumpus's vertex in the cave's graph. */
    public Vertex vertex() {
        return cave.vertexOf(room);
    }
}
