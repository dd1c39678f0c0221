package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * The recursive backtracker, or randomised depth-first search: walk on into any unvisited neighbour, and back up when
 * there is none. Each room is tagged with the way back, so there is no stack.
 *
 * <p>The game's IDs and saved {@link Endless} mazes depend on every roll made here.
 */
final class Backtracker {
    private Backtracker() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        join(rooms, dice);
        return rooms.toMaze();
    }

    static void join(RoomGrid rooms, Dice dice) {
        int start = rooms.pick(dice);
        int room = start;
        rooms.visit(room);
        while (true) {
            int onward = rooms.waysToUnvisited(room);
            if (onward != Way.NONE) {
                int way = RandomDirection.among(onward, dice);
                room = rooms.openDoor(room, way);
                rooms.visit(room);
                rooms.setTag(room, Way.opposite(way));
            } else if (room != start) {
                room = rooms.beside(room, rooms.tagOf(room));
            } else {
                return;
            }
        }
    }
}
