package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/** The binary tree: each room opens a door either north or west. */
final class BinaryTree {
    private BinaryTree() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        for (int row = 0; row < rooms.down(); row++) {
            for (int col = 0; col < rooms.across(); col++) {
                int ways = (row > 0 ? 1 << Way.NORTH : Way.NONE) | (col > 0 ? 1 << Way.WEST : Way.NONE);
                if (ways != Way.NONE) {
                    rooms.openDoor(rooms.at(row, col), RandomDirection.among(ways, dice));
                }
            }
        }
        return rooms.toMaze();
    }
}
