package karst.generate;

import java.util.Arrays;
import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Randomised Kruskal's algorithm, over a union-find: take the walls in random order, and open each whose two rooms are
 * not yet joined. The order is computed, since a shuffled list of walls would take twice the memory of everything else.
 */
final class RandomizedKruskal {
    /** For each room, another in its set and nearer the root; for a root, minus the size of its set. */
    private final int[] parent;

    private RandomizedKruskal(int slots) {
        parent = new int[slots];
        Arrays.fill(parent, -1);
    }

    static ChunkedMaze dig(int width, int height, Dice dice) {
        long slots = RoomGrid.slotsIn(width, height);
        RoomGrid rooms = RoomGrid.within(width, height, slots * Integer.BYTES);
        RandomizedKruskal sets = new RandomizedKruskal((int) slots);
        RandomPermutation.forEachBelow(2 * (int) slots, dice, wall -> {
            int room = wall / 2;
            int way = wall % 2 == 0 ? Way.EAST : Way.SOUTH;
            int next = rooms.beside(room, way);
            if (rooms.isRoom(room) && rooms.isRoom(next) && sets.merge(room, next)) {
                rooms.openDoor(room, way);
            }
        });
        return rooms.toMaze();
    }

    /** Merges the sets of two rooms, and tells whether they were apart. */
    private boolean merge(int room, int other) {
        int root = rootOf(room);
        int otherRoot = rootOf(other);
        if (root == otherRoot) {
            return false;
        }
        int larger = parent[root] <= parent[otherRoot] ? root : otherRoot;
        int smaller = larger == root ? otherRoot : root;
        parent[larger] += parent[smaller];
        parent[smaller] = larger;
        return true;
    }

    /** Halves the path on its way, which keeps later searches short. */
    private int rootOf(int room) {
        int at = room;
        while (parent[at] >= 0) {
            if (parent[parent[at]] >= 0) {
                parent[at] = parent[parent[at]];
            }
            at = parent[at];
        }
        return at;
    }
}
