package karst.generate;

import java.util.ArrayDeque;
import java.util.Deque;
import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Recursive division: cut a box of rooms across its longer side by a wall with one door, and then cut both parts. Here
 * all the walls stand from the start, so a cut only opens its door.
 */
final class RecursiveDivision {
    private record Box(int top, int left, int down, int across) {}

    private RecursiveDivision() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        Deque<Box> uncut = new ArrayDeque<>();
        uncut.push(new Box(0, 0, rooms.down(), rooms.across()));
        while (!uncut.isEmpty()) {
            Box box = uncut.pop();
            if (box.down == 1 && box.across == 1) {
                continue;
            }
            if (box.down == box.across ? dice.nextInt(2) == 0 : box.down > box.across) {
                int north = 1 + dice.nextInt(box.down - 1);
                rooms.openDoor(rooms.at(box.top + north, box.left + dice.nextInt(box.across)), Way.NORTH);
                uncut.push(new Box(box.top + north, box.left, box.down - north, box.across));
                uncut.push(new Box(box.top, box.left, north, box.across));
            } else {
                int west = 1 + dice.nextInt(box.across - 1);
                rooms.openDoor(rooms.at(box.top + dice.nextInt(box.down), box.left + west), Way.WEST);
                uncut.push(new Box(box.top, box.left + west, box.down, box.across - west));
                uncut.push(new Box(box.top, box.left, box.down, west));
            }
        }
        return rooms.toMaze();
    }
}
