package karst.path;

import karst.maze.ChunkedMaze;

/**
 * 64 x 64 cells of a maze, laid out so that a straight run through them is one count of trailing zeros. Immutable.
 *
 * <p>For each of the four ways, each row or column is a <em>lane</em> of two words, whose bit 0 is the first cell that
 * a runner meets. One word marks the open cells. The other marks the <em>stops</em>: walls, and cells where a wall
 * beside the lane has just ended, since only there can a shortest route need to turn.
 *
 * <pre>
 *           . # # . . . .
 *   east -> . . . S . S #      S: a stop, as is the wall at the end
 *           . . . . # . .
 * </pre>
 */
final class Tile {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    private static final int MASK = SIDE - 1;
    private static final int WORDS = Way.COUNT * SIDE * 2;
    static final int BYTES = WORDS * Long.BYTES;

    /** Most of a giant world is open far and wide, or solid, and all such tiles share these words. */
    private static final long[] ALL_OPEN = uniform(true);

    private static final long[] ALL_BLOCKED = uniform(false);

    /** Stands for every tile beyond the edge of a maze. */
    static final Tile OUTSIDE = new Tile(-SIDE, -SIDE, ALL_BLOCKED);

    private final int top;
    private final int left;
    private final long[] words;

    private Tile(int top, int left, long[] words) {
        this.top = top;
        this.left = left;
        this.words = words;
    }

    /** Reads the tile that holds a cell. Its stops also depend on the ring of cells just outside it. */
    static Tile read(ChunkedMaze maze, int row, int col) {
        int top = row & ~MASK;
        int left = col & ~MASK;
        // Rows -1 to 64 of the tile; and the same, with each cell replaced by its western or eastern neighbour.
        // At the far end of the largest maze the sums overflow, to negative places that rightly read as blocked.
        long[] here = new long[SIDE + 2];
        long[] west = new long[SIDE + 2];
        long[] east = new long[SIDE + 2];
        long everyOpen = -1L;
        long anyOpen = 0;
        for (int line = 0; line < here.length; line++) {
            int mazeRow = top + line - 1;
            here[line] = maze.getOpenBits(mazeRow, left);
            west[line] = here[line] << 1 | maze.getOpenBits(mazeRow, left - SIDE) >>> MASK;
            east[line] = here[line] >>> 1 | maze.getOpenBits(mazeRow, left + SIDE) << MASK;
            everyOpen &= west[line] & east[line];
            anyOpen |= here[line];
        }
        if (everyOpen == -1L) {
            return new Tile(top, left, ALL_OPEN);
        }
        return new Tile(top, left, anyOpen == 0 ? ALL_BLOCKED : lanes(here, west, east));
    }

    boolean holds(int row, int col) {
        return ((row ^ top) | (col ^ left)) >>> SHIFT == 0;
    }

    boolean isOpen(int row, int col) {
        return (open(laneOf(Way.EAST, row, col)) >>> (col & MASK) & 1) != 0;
    }

    long stops(int lane) {
        return words[2 * lane];
    }

    long open(int lane) {
        return words[2 * lane + 1];
    }

    /** Returns the lane through a cell. It has the same number in every tile that it crosses. */
    static int laneOf(int way, int row, int col) {
        return way * SIDE + ((Way.isHorizontal(way) ? row : col) & MASK);
    }

    /** Returns a cell's bit in the words of its lane. */
    static int bitOf(int way, int row, int col) {
        int along = Way.isHorizontal(way) ? col : row;
        return (runsBackward(way) ? ~along : along) & MASK;
    }

    private static boolean runsBackward(int way) {
        return way == Way.NORTH || way == Way.WEST;
    }

    private static long[] lanes(long[] here, long[] west, long[] east) {
        long[] open = new long[SIDE];
        long[][] stops = new long[Way.COUNT][SIDE];
        for (int line = 0; line < SIDE; line++) {
            int above = line;
            int level = line + 1;
            int below = line + 2;
            long walls = ~here[level];
            open[line] = here[level];
            stops[Way.EAST][line] = walls | (here[above] & ~west[above]) | (here[below] & ~west[below]);
            stops[Way.WEST][line] = walls | (here[above] & ~east[above]) | (here[below] & ~east[below]);
            stops[Way.SOUTH][line] = walls | (west[level] & ~west[above]) | (east[level] & ~east[above]);
            stops[Way.NORTH][line] = walls | (west[level] & ~west[below]) | (east[level] & ~east[below]);
        }
        long[] openColumns = transposed(open);
        long[] words = new long[WORDS];
        for (int way = 0; way < Way.COUNT; way++) {
            long[] laneStops = Way.isHorizontal(way) ? stops[way] : transposed(stops[way]);
            long[] laneOpen = Way.isHorizontal(way) ? open : openColumns;
            for (int line = 0; line < SIDE; line++) {
                int lane = way * SIDE + line;
                words[2 * lane] = runsBackward(way) ? Long.reverse(laneStops[line]) : laneStops[line];
                words[2 * lane + 1] = runsBackward(way) ? Long.reverse(laneOpen[line]) : laneOpen[line];
            }
        }
        return words;
    }

    /** Mirrors a 64 x 64 bit matrix in its diagonal, by swapping opposite quarters of ever smaller blocks. */
    private static long[] transposed(long[] rows) {
        long[] matrix = rows.clone();
        long lowHalves = 0xFFFF_FFFFL;
        for (int half = SIDE / 2; half > 0; half /= 2) {
            for (int block = 0; block < SIDE; block += 2 * half) {
                for (int line = block; line < block + half; line++) {
                    long differences = ((matrix[line] >>> half) ^ matrix[line + half]) & lowHalves;
                    matrix[line] ^= differences << half;
                    matrix[line + half] ^= differences;
                }
            }
            lowHalves ^= lowHalves << (half / 2);
        }
        return matrix;
    }

    private static long[] uniform(boolean open) {
        long[] words = new long[WORDS];
        for (int at = open ? 1 : 0; at < WORDS; at += 2) {
            words[at] = -1L;
        }
        return words;
    }
}
