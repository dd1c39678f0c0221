package karst.wumpus.engine;

import karst.graph.Vertex;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;

/**
 * The hunter's part of a game's state.
 *
 * @param cave the cave
 * @param room where the hunter is
 * @param facing the way last walked, turned or shot
 * @param arrows how many are left
 * @param hasGold whether the gold has been picked up
 */
public record Hunter(Cave cave, int room, Direction facing, int arrows, boolean hasGold) {

    /** Returns the hunter's vertex in the cave's graph. */
    public Vertex vertex() {
        return cave.vertexOf(room);
    }

    Hunter in(int next) {
        return new Hunter(cave, next, facing, arrows, hasGold);
    }

    Hunter turnedTo(Direction way) {
        return new Hunter(cave, room, way, arrows, hasGold);
    }

    Hunter withArrows(int count) {
        return new Hunter(cave, room, facing, count, hasGold);
    }

    Hunter withGold() {
        return new Hunter(cave, room, facing, arrows, true);
    }
}
