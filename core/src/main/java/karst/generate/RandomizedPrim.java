package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Prim's algorithm, in its usual form for mazes: join a random room of the frontier to a dug room next door. The maze
 * grows as a disc, so the frontier stays about as small as its rim.
 */
final class RandomizedPrim {
    private static final int ON_FRONTIER = 1;

    private RandomizedPrim() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        IntBag frontier = new IntBag();
        annex(rooms.pick(dice), rooms, frontier);
        while (!frontier.isEmpty()) {
            int room = frontier.take(dice);
            rooms.openDoor(room, RandomDirection.among(rooms.waysToDug(room), dice));
            annex(room, rooms, frontier);
        }
        return rooms.toMaze();
    }

    private static void annex(int room, RoomGrid rooms, IntBag frontier) {
        rooms.dig(room);
        for (int way = 0; way < Way.COUNT; way++) {
            int next = rooms.beside(room, way);
            if (rooms.isSolid(next) && rooms.noteIn(next) != ON_FRONTIER) {
                rooms.leaveNote(next, ON_FRONTIER);
                frontier.add(next);
            }
        }
    }
}
