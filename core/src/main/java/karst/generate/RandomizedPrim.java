package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Randomised Prim's algorithm: join a random room of the frontier to a visited neighbour. The maze grows as a disc, so
 * the frontier stays about as small as its circumference.
 */
final class RandomizedPrim {
    private static final int ON_FRONTIER = 1;

    private RandomizedPrim() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        IntBag frontier = new IntBag();
        addToMaze(rooms.pick(dice), rooms, frontier);
        while (!frontier.isEmpty()) {
            int room = frontier.take(dice);
            rooms.openDoor(room, RandomDirection.among(rooms.waysToVisited(room), dice));
            addToMaze(room, rooms, frontier);
        }
        return rooms.toMaze();
    }

    private static void addToMaze(int room, RoomGrid rooms, IntBag frontier) {
        rooms.visit(room);
        for (int way = 0; way < Way.COUNT; way++) {
            int next = rooms.beside(room, way);
            if (rooms.isUnvisited(next) && rooms.tagOf(next) != ON_FRONTIER) {
                rooms.setTag(next, ON_FRONTIER);
                frontier.add(next);
            }
        }
    }
}
