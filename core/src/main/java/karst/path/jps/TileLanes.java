package karst.path.jps;

import java.util.Arrays;
import karst.grid.Way;
import karst.maze.Area;
import karst.path.grid.ClearanceView;

/**
 * The cells of a {@link JumpTile} and the ring around them, as the lines along which a runner meets them in each way.
 */
final class TileLanes {
    private static final int SIDE = JumpTile.SIDE;
    private static final int LINES = SIDE + 2;

    static final int BYTES = 2 * LINES * (Long.BYTES + Byte.BYTES);

    // The ends of a line are the cells of the ring before its first and after its last.
    private static final int BEFORE = 1;
    private static final int AFTER = 2;

    // Columns -1 to 64 and then rows -1 to 64, each with bit 0 in the north or the west; and their open ends.
    private final long[] lines;
    private final byte[] ends;

    private final boolean allOpen;
    private final boolean allBlocked;

    TileLanes(ClearanceView ground, int top, int left) {
        lines = new long[2 * LINES];
        ends = new byte[2 * LINES];
        long everyOpen = -1L;
        long anyOpen = 0;
        // At the far end of the largest maze the sums overflow, to negative places that rightly read as blocked.
        long[] inside = ground.openRows(top - 1, left, SIDE, LINES);
        long[] before = ground.openRows(top - 1, left - SIDE, SIDE, LINES);
        long[] after = ground.openRows(top - 1, left + SIDE, 1, LINES);
        for (int line = 0; line < LINES; line++) {
            long open = inside[line];
            long west = before[line] >>> (SIDE - 1);
            long east = after[line];
            lines[LINES + line] = open;
            ends[LINES + line] = (byte) (west * BEFORE + east * AFTER);
            everyOpen &= open & -(west & east);
            anyOpen |= open | west | east;
        }
        allOpen = everyOpen == -1L;
        allBlocked = anyOpen == 0;
        if (allOpen || allBlocked) {
            Arrays.fill(lines, 0, LINES, lines[LINES]);
            Arrays.fill(ends, 0, LINES, ends[LINES]);
        } else {
            readColumns();
        }
    }

    /** Makes a copy, in which cells can be closed. */
    TileLanes(TileLanes original) {
        lines = original.lines.clone();
        ends = original.ends.clone();
        allOpen = false;
        allBlocked = original.allBlocked;
    }

    /** Takes on the cells of another reading of the same tile. */
    void copy(TileLanes other) {
        System.arraycopy(other.lines, 0, lines, 0, lines.length);
        System.arraycopy(other.ends, 0, ends, 0, ends.length);
    }

    /** Closes a rectangle, given in the tile's own rows and columns. It may reach beyond the ring. */
    void close(Area area) {
        closeLines(0, area.left(), area.right(), area.top(), area.bottom());
        closeLines(LINES, area.top(), area.bottom(), area.left(), area.right());
    }

    private void closeLines(int offset, int firstLine, int lastLine, int first, int last) {
        boolean isInside = last >= 0 && first < SIDE;
        long cells = isInside ? (-1L << Math.max(first, 0)) & (-1L >>> (SIDE - 1 - Math.min(last, SIDE - 1))) : 0;
        int closedEnds = (first < 0 && last >= -1 ? BEFORE : 0) | (last >= SIDE && first <= SIDE ? AFTER : 0);
        for (int line = Math.max(firstLine, -1); line <= Math.min(lastLine, SIDE); line++) {
            lines[offset + line + 1] &= ~cells;
            ends[offset + line + 1] &= (byte) ~closedEnds;
        }
    }

    /** Tells whether it was all open when it was made. */
    boolean isAllOpen() {
        return allOpen;
    }

    boolean isAllBlocked() {
        return allBlocked;
    }

    /** Returns which cells of a line from -1 to 64 are open, bit 0 being the first that a runner meets. */
    long open(int way, int line) {
        long cells = lines[(way & 1) * LINES + line + 1];
        return Way.step(way) > 0 ? cells : Long.reverse(cells);
    }

    /** Given those, returns for each of them whether the next cell is open. */
    long openAhead(int way, int line, long open) {
        boolean goesOn = (ends[(way & 1) * LINES + line + 1] & (Way.step(way) > 0 ? AFTER : BEFORE)) != 0;
        return open >>> 1 | (goesOn ? Long.MIN_VALUE : 0);
    }

    private void readColumns() {
        System.arraycopy(lines, LINES + 1, lines, 1, SIDE);
        transposeColumns();
        for (int line = 0; line < SIDE; line++) {
            lines[0] |= (long) (ends[LINES + 1 + line] & BEFORE) << line;
            lines[LINES - 1] |= (long) (ends[LINES + 1 + line] / AFTER) << line;
            ends[1 + line] =
                    (byte) ((lines[LINES] >>> line & 1) * BEFORE + (lines[2 * LINES - 1] >>> line & 1) * AFTER);
        }
        ends[0] = (byte) ((ends[LINES] & BEFORE) * BEFORE + (ends[2 * LINES - 1] & BEFORE) * AFTER);
        ends[LINES - 1] = (byte) (ends[LINES] / AFTER * BEFORE + ends[2 * LINES - 1] / AFTER * AFTER);
    }

    /** Mirrors a 64 x 64 bit matrix in its diagonal, by swapping opposite quarters of ever smaller blocks. */
    private void transposeColumns() {
        long lowHalves = 0xFFFF_FFFFL;
        for (int half = SIDE / 2; half > 0; half /= 2) {
            for (int line = 0; line < SIDE; line = (line + half + 1) & ~half) {
                long differences = ((lines[1 + line] >>> half) ^ lines[1 + line + half]) & lowHalves;
                lines[1 + line] ^= differences << half;
                lines[1 + line + half] ^= differences;
            }
            lowHalves ^= lowHalves << (half / 2);
        }
    }
}
