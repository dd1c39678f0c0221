package karst.wumpus;

import java.util.List;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;
import karst.maze.Cell;

/** Where the wumpus sleeps, and how many doors that is from every room. */
final class Lair {
    private static final int REACH_OF_SMELL = 2;

    private final Vertex vertex;
    private final ShortestPaths paths;

    Lair(Cave cave, Vertex vertex) {
        this.vertex = vertex;
        this.paths = cave.pathsFrom(vertex);
    }

    Vertex vertex() {
        return vertex;
    }

    boolean isSmelledIn(Vertex room) {
        return paths.costTo(room) <= REACH_OF_SMELL;
    }

    /** Returns the rooms of a shortest way from the lair to a room, both included. */
    List<Cell> trailTo(Vertex room) {
        return paths.pathTo(room).stream().map(Cave::roomOf).toList();
    }
}
