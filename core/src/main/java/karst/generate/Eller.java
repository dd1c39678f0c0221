package karst.generate;

import java.util.stream.IntStream;
import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Eller's algorithm: go row by row, knowing only which rooms of this row are already joined. Join some neighbours that
 * are not, and let each set go on south at least once. The last row joins all that are left.
 *
 * <p>A set is a ring of its columns, in order. Passages cannot cross, so two neighbours are in one set just if one
 * follows the other in its ring, and every step takes constant time.
 */
final class Eller {
    private final int[] next;
    private final int[] previous;

    private Eller(int across) {
        next = IntStream.range(0, across).toArray();
        previous = next.clone();
    }

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height, (long) width * Integer.BYTES);
        Eller sets = new Eller(rooms.across());
        for (int row = 0; row < rooms.down(); row++) {
            sets.digRow(row, rooms, dice);
        }
        return rooms.toMaze();
    }

    private void digRow(int row, RoomGrid rooms, Dice dice) {
        boolean isLast = row == rooms.down() - 1;
        for (int col = 0; col + 1 < rooms.across(); col++) {
            if (next[col] != col + 1 && (isLast || dice.nextInt(2) == 0)) {
                link(previous[col + 1], next[col]);
                link(col, col + 1);
                rooms.openDoor(rooms.at(row, col), Way.EAST);
            }
        }
        for (int col = 0; col < rooms.across() && !isLast; col++) {
            if (next[col] == col || dice.nextInt(2) == 0) {
                rooms.openDoor(rooms.at(row, col), Way.SOUTH);
            } else { // The room below starts a set of its own.
                link(previous[col], next[col]);
                link(col, col);
            }
        }
    }

    private void link(int col, int follower) {
        next[col] = follower;
        previous[follower] = col;
    }
}
