package karst.generate;

import karst.maze.Background;
import karst.maze.ChunkedMaze;

/**
 * The background of an endless maze. Rooms are the cells at odd rows and columns. Each chunk of 32 x 32 rooms is a
 * perfect maze of its own, and has one door in its north wall and one in its west, so every room can be reached.
 *
 * <p>A saved world holds only this record and its edits, so what it computes never changes: another way of digging
 * would be another class, and another {@link #VERSION}.
 *
 * @param width of the maze, which decides where the last rooms are
 * @param height likewise
 * @param seed where all its chance comes from
 */
public record Endless(int width, int height, long seed) implements Background {
    /** The number by which a file names this way of digging. */
    public static final int VERSION = 1;

    private static final int SIDE = 64;
    private static final int ROOMS = SIDE / 2;

    /** Makes an endless maze, at no cost until it is read. See {@link ChunkedMaze#over}. */
    public ChunkedMaze maze() {
        return ChunkedMaze.over(width, height, this);
    }

    @Override
    public long[] chunkAt(int top, int left) {
        long[] words = new long[SIDE];
        int down = Math.min(ROOMS, (height - 1 - top) / 2);
        int across = Math.min(ROOMS, (width - 1 - left) / 2);
        if (down > 0 && across > 0) {
            Dice dice = new Dice(new Dice(new Dice(seed).nextLong() + ((long) top << Integer.SIZE | left)).nextLong());
            words[0] |= top > 0 ? 2L << (2 * dice.nextInt(across)) : 0;
            words[1 + 2 * dice.nextInt(down)] |= left > 0 ? 1 : 0;
            dig(words, down, across, dice);
        }
        return words;
    }

    /** A random depth-first search. It is apart from {@link Backtracker}, so that either can keep its own promise. */
    private static void dig(long[] words, int down, int across, Dice dice) {
        int[] trail = new int[down * across];
        int[] choices = new int[4];
        trail[0] = (1 + 2 * dice.nextInt(down)) * SIDE + 1 + 2 * dice.nextInt(across);
        open(words, trail[0]);
        for (int depth = 0; depth >= 0; ) {
            int cell = trail[depth];
            int count = 0;
            for (int step : new int[] {-2 * SIDE, 2, 2 * SIDE, -2}) {
                int row = cell / SIDE + step / SIDE;
                int col = cell % SIDE + step % SIDE;
                if (row > 0 && row < 2 * down && col > 0 && col < 2 * across && (words[row] >>> col & 1) == 0) {
                    choices[count++] = step;
                }
            }
            if (count == 0) {
                depth--;
            } else {
                int step = choices[dice.nextInt(count)];
                open(words, cell + step / 2);
                open(words, cell + step);
                trail[++depth] = cell + step;
            }
        }
    }

    private static void open(long[] words, int cell) {
        words[cell / SIDE] |= 1L << (cell % SIDE);
    }
}
