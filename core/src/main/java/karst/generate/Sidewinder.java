package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/** Sidewinder: cut each row into runs at random, and give each run one door north. The first row is one run. */
final class Sidewinder {
    private Sidewinder() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        for (int row = 0; row < rooms.down(); row++) {
            int runStart = 0;
            for (int col = 0; col < rooms.across(); col++) {
                if (col + 1 < rooms.across() && (row == 0 || dice.nextInt(2) == 0)) {
                    rooms.openDoor(rooms.at(row, col), Way.EAST);
                } else if (row > 0) {
                    rooms.openDoor(rooms.at(row, runStart + dice.nextInt(col - runStart + 1)), Way.NORTH);
                    runStart = col + 1;
                }
            }
        }
        return rooms.toMaze();
    }
}
