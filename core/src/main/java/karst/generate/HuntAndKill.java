package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Hunt-and-kill: walk on into unvisited rooms until none is adjacent, then hunt for the first unvisited room that is
 * beside the maze, join it, and walk again.
 *
 * <p>The first walk starts in the north-west corner. So the first unvisited room always has a visited one to its north
 * or west, and all the hunts together are one pass over the rooms.
 */
final class HuntAndKill {
    private HuntAndKill() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        int first = rooms.at(0, 0);
        int last = rooms.at(rooms.down() - 1, rooms.across() - 1);
        walkFrom(first, rooms, dice);
        for (int slot = first; slot <= last; slot++) {
            if (rooms.isUnvisited(slot)) {
                rooms.openDoor(slot, RandomDirection.among(rooms.waysToVisited(slot), dice));
                walkFrom(slot, rooms, dice);
            }
        }
        return rooms.toMaze();
    }

    private static void walkFrom(int start, RoomGrid rooms, Dice dice) {
        int room = start;
        rooms.visit(room);
        for (int onward = rooms.waysToUnvisited(room); onward != Way.NONE; onward = rooms.waysToUnvisited(room)) {
            room = rooms.openDoor(room, RandomDirection.among(onward, dice));
            rooms.visit(room);
        }
    }
}
