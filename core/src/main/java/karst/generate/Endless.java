package karst.generate;

import karst.maze.Background;
import karst.maze.ChunkedMaze;

/**
 * The background of an endless maze. Rooms are the cells at odd rows and columns. Each chunk of 32 x 32 rooms is a
 * perfect maze of its own, and has one door in its north wall and one in its west, so every room can be reached.
 *
 * <p>A saved world holds only this record and its edits, so what it computes never changes: another way of digging
 * would be another class.
 *
 * <p>Immutable, so any thread may use it. A chunk is dug anew, in constant time, whenever it is asked for.
 *
 * @param width of the maze, which decides where the last rooms are
 * @param height likewise
 * @param seed decides every random choice
 */
public record Endless(int width, int height, long seed) implements Background {
    private static final int SIDE = 64;
    private static final int ROOMS = SIDE / 2;

    /**
     * Makes an endless maze, at no cost until it is read. See {@link ChunkedMaze#over}.
     *
     * @throws karst.maze.DimensionException if a side is below 3
     */
    public ChunkedMaze maze() {
        GeneratorLimits.checkSides(width, height);
        return ChunkedMaze.over(width, height, this);
    }

    @Override
    public long[] chunkAt(int top, int left) {
        long[] words = new long[SIDE];
        int down = Math.min(ROOMS, (height - 1 - top) / 2);
        int across = Math.min(ROOMS, (width - 1 - left) / 2);
        if (down > 0 && across > 0) {
            Dice dice = diceFor(top, left);
            words[0] |= top > 0 ? 2L << (2 * dice.nextInt(across)) : 0;
            words[1 + 2 * dice.nextInt(down)] |= left > 0 ? 1 : 0;
            RoomGrid rooms = new RoomGrid(2 * across + 1, 2 * down + 1);
            Backtracker.join(rooms, dice);
            for (int row = 1; row < 2 * down; row++) {
                words[row] |= rooms.openBits(row, 0);
            }
        }
        return words;
    }

    /** Hashes the seed before the place is added, or else one seed would give another's maze, shifted. */
    private Dice diceFor(int top, int left) {
        return new Dice(hash(hash(seed) + ((long) top << Integer.SIZE | left)));
    }

    private static long hash(long value) {
        return new Dice(value).nextLong();
    }
}
