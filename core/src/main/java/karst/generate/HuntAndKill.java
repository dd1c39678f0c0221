package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Hunt-and-kill: walk on into solid rooms until there is none next door, then hunt for the first solid room that is
 * beside the maze, join it, and walk again.
 *
 * <p>The first walk starts in the north-west corner. So the first solid room always has a dug one to its north or west,
 * and all the hunts together are one pass over the rooms.
 */
final class HuntAndKill {
    private HuntAndKill() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        int first = rooms.at(0, 0);
        int last = rooms.at(rooms.down() - 1, rooms.across() - 1);
        walkFrom(first, rooms, dice);
        for (int place = first; place <= last; place++) {
            if (rooms.isSolid(place)) {
                rooms.openDoor(place, RandomDirection.among(rooms.waysToDug(place), dice));
                walkFrom(place, rooms, dice);
            }
        }
        return rooms.toMaze();
    }

    private static void walkFrom(int start, RoomGrid rooms, Dice dice) {
        int room = start;
        rooms.dig(room);
        for (int onward = rooms.waysToSolid(room); onward != Way.NONE; onward = rooms.waysToSolid(room)) {
            room = rooms.openDoor(room, RandomDirection.among(onward, dice));
            rooms.dig(room);
        }
    }
}
