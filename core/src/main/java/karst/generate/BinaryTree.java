package karst.generate;

import karst.maze.ChunkedMaze;

/** The binary tree: each room opens a door either north or west. */
final class BinaryTree {
    private BinaryTree() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        Rooms rooms = Rooms.within(width, height);
        for (int row = 0; row < rooms.down(); row++) {
            for (int col = 0; col < rooms.across(); col++) {
                int ways = (row > 0 ? 1 << Ways.NORTH : Ways.NONE) | (col > 0 ? 1 << Ways.WEST : Ways.NONE);
                if (ways != Ways.NONE) {
                    rooms.openDoor(rooms.at(row, col), Ways.pick(ways, dice));
                }
            }
        }
        return rooms.toMaze();
    }
}
