package karst.path.grid;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;
import karst.collect.Lists;
import karst.maze.Cell;
import karst.maze.FloorPlan;

/**
 * Every cell of a route, as a list that stores only the corners. Each leg, from one corner to the next, is straight or
 * exactly diagonal. Immutable.
 */
public final class CompressedPath extends AbstractList<Cell> {
    static final CompressedPath NONE = new CompressedPath(new int[0]);

    // For each corner, both ends of the route included: where it is, and its index in this list.
    private static final int ROW = 0;
    private static final int COL = 1;
    private static final int INDEX = 2;
    private static final int FIELDS = 3;

    private final int[] corners;
    private final int size;
    private final int diagonalSteps;

    /** Takes the corners' rows and columns, and fills in their indices. */
    private CompressedPath(int[] corners) {
        int steps = 0;
        int diagonals = 0;
        for (int at = FIELDS; at < corners.length; at += FIELDS) {
            int down = Math.abs(corners[at + ROW] - corners[at - FIELDS + ROW]);
            int across = Math.abs(corners[at + COL] - corners[at - FIELDS + COL]);
            steps += Math.max(down, across);
            diagonals += Math.min(down, across);
            corners[at + INDEX] = steps;
        }
        this.corners = corners;
        this.size = corners.length == 0 ? 0 : steps + 1;
        this.diagonalSteps = diagonals;
    }

    int diagonalSteps() {
        return diagonalSteps;
    }

    public int cornerCount() {
        return corners.length / FIELDS;
    }

    public int cornerRow(int corner) {
        return corners[corner * FIELDS + ROW];
    }

    public int cornerCol(int corner) {
        return corners[corner * FIELDS + COL];
    }

    List<Cell> corners() {
        return IntStream.range(0, cornerCount())
                .mapToObj(corner -> new Cell(cornerRow(corner), cornerCol(corner)))
                .collect(Lists.unmodifiable());
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Cell get(int index) {
        int ahead = cornerAhead(index);
        return new Cell(shortOf(ahead, index, ROW), shortOf(ahead, index, COL));
    }

    public int rowAt(int index) {
        return shortOf(cornerAhead(index), index, ROW);
    }

    public int colAt(int index) {
        return shortOf(cornerAhead(index), index, COL);
    }

    /** Returns where the fields of the first corner at or after an index begin. */
    private int cornerAhead(int index) {
        Objects.checkIndex(index, size);
        int low = 0;
        int high = corners.length / FIELDS - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (corners[middle * FIELDS + INDEX] < index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low * FIELDS;
    }

    private int shortOf(int ahead, int index, int field) {
        int steps = corners[ahead + INDEX] - index;
        return steps == 0 ? corners[ahead + field] : corners[ahead + field] - steps * stepTo(ahead, field);
    }

    private int stepTo(int ahead, int field) {
        return Integer.signum(corners[ahead + field] - corners[ahead - FIELDS + field]);
    }

    /** Tells whether every cell is open that is entered, or passed by a diagonal step. */
    public boolean isEveryStep(FloorPlan open) {
        for (int ahead = FIELDS; ahead < corners.length; ahead += FIELDS) {
            int down = stepTo(ahead, ROW);
            int across = stepTo(ahead, COL);
            int row = corners[ahead - FIELDS + ROW];
            int col = corners[ahead - FIELDS + COL];
            for (; row != corners[ahead + ROW] || col != corners[ahead + COL]; row += down, col += across) {
                if (!Step.isClear(row, col, row + down, col + across, open)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public Iterator<Cell> iterator() {
        return new Walk();
    }

    /** Takes one step at a time, where the inherited iterator would search for each cell's leg. */
    private final class Walk implements Iterator<Cell> {
        private int index;
        private int ahead;
        private int lastOfLeg;
        private int row = size == 0 ? 0 : corners[ROW];
        private int col = size == 0 ? 0 : corners[COL];
        private int down;
        private int across;

        @Override
        public boolean hasNext() {
            return index < size;
        }

        @Override
        public Cell next() {
            if (!hasNext()) {
                throw new NoSuchElementException("the route has no more cells");
            }
            if (index++ > lastOfLeg) {
                ahead += FIELDS;
                lastOfLeg = corners[ahead + INDEX];
                down = stepTo(ahead, ROW);
                across = stepTo(ahead, COL);
            }
            row += down;
            col += across;
            return new Cell(row, col);
        }
    }

    /** Collects the corners of route after route, from either end, dropping those at which it does not turn. */
    public static final class Builder {
        private int[] corners = new int[64 * FIELDS];
        private int last;

        /** Stands for the direction of the latest leg; zero before the first. */
        private int heading;

        public void begin(int row, int col) {
            last = 0;
            heading = 0;
            corners[ROW] = row;
            corners[COL] = col;
        }

        /** Goes on to a cell that is in a straight or diagonal line with the last one, or is the last one. */
        public void add(int row, int col) {
            int direction = 3 * Integer.signum(row - corners[last + ROW]) + Integer.signum(col - corners[last + COL]);
            if (direction != 0) {
                last += direction == heading ? 0 : FIELDS;
                heading = direction;
                if (last == corners.length) {
                    corners = Arrays.copyOf(corners, 2 * last);
                }
                corners[last + ROW] = row;
                corners[last + COL] = col;
            }
        }

        /** Goes on to a cell as jump point search does: by a sweep, and then a run. */
        public void jump(int row, int col, Neighborhood moves) {
            int down = row - corners[last + ROW];
            int across = col - corners[last + COL];
            add(
                    corners[last + ROW] + sweptDown(down, across, moves),
                    corners[last + COL] + sweptAcross(down, across, moves));
            add(row, col);
        }

        /** Goes back to the cell from which a jump came to the last one: along its run, then its sweep. */
        public void jumpBack(int row, int col, Neighborhood moves) {
            int down = corners[last + ROW] - row;
            int across = corners[last + COL] - col;
            add(row + sweptDown(down, across, moves), col + sweptAcross(down, across, moves));
            add(row, col);
        }

        private static int sweptDown(int down, int across, Neighborhood moves) {
            return moves == Neighborhood.EIGHT
                    ? Math.min(Math.abs(down), Math.abs(across)) * Integer.signum(down)
                    : down;
        }

        private static int sweptAcross(int down, int across, Neighborhood moves) {
            return moves == Neighborhood.EIGHT
                    ? Math.min(Math.abs(down), Math.abs(across)) * Integer.signum(across)
                    : 0;
        }

        public CompressedPath build() {
            return new CompressedPath(Arrays.copyOf(corners, last + FIELDS));
        }

        public CompressedPath buildReversed() {
            int[] reversed = new int[last + FIELDS];
            for (int at = 0; at <= last; at += FIELDS) {
                reversed[at + ROW] = corners[last - at + ROW];
                reversed[at + COL] = corners[last - at + COL];
            }
            return new CompressedPath(reversed);
        }
    }
}
