package karst.path.grid;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import karst.maze.Cell;
import karst.maze.FloorPlan;
import karst.path.step.Neighborhood;

/**
 * Every cell of a route, as a list that stores only the corners. Each leg, from one corner to the next, is straight or
 * exactly diagonal; or it is a <em>hop</em>, which is one step to anywhere, as by a link or over a joined edge.
 * Immutable.
 */
public final class CompressedPath extends AbstractList<Cell> {
    static final CompressedPath NONE = new CompressedPath(new int[0], Neighborhood.FOUR);

    // For each corner, both ends of the route included: where it is, and its index in this list.
    private static final int ROW = 0;
    private static final int COL = 1;
    private static final int INDEX = 2;
    private static final int FIELDS = 3;

    /** Until the indices are filled in, this stands in that of a corner that a hop leads to. */
    private static final int HOP = -1;

    private final int[] corners;
    private final Neighborhood moves;
    private final int size;
    private final int diagonalSteps;

    /** Takes the corners' rows and columns, and fills in their indices. */
    private CompressedPath(int[] corners, Neighborhood moves) {
        int steps = 0;
        int diagonals = 0;
        for (int at = FIELDS; at < corners.length; at += FIELDS) {
            int down = Math.abs(corners[at + ROW] - corners[at - FIELDS + ROW]);
            int across = Math.abs(corners[at + COL] - corners[at - FIELDS + COL]);
            boolean hops = corners[at + INDEX] == HOP;
            steps += hops ? 1 : Math.max(down, across);
            diagonals += hops ? 0 : Math.min(down, across);
            corners[at + INDEX] = steps;
        }
        this.corners = corners;
        this.moves = moves;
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

    /** Returns the index of a corner in this list. */
    public int cornerIndex(int corner) {
        return corners[corner * FIELDS + INDEX];
    }

    List<Leg> legs() {
        List<Leg> legs = new ArrayList<>();
        for (int corner = 1; corner < cornerCount(); corner++) {
            legs.add(new Leg(cornerAt(corner - 1), cornerAt(corner), cornerIndex(corner) - cornerIndex(corner - 1)));
        }
        return legs;
    }

    /** Returns both ends, and each cell at which it turns. Among shifted cells, those need not be the corners. */
    List<Cell> turns() {
        List<Cell> turns = new ArrayList<>();
        if (moves.isSquare()) {
            for (int corner = 0; corner < cornerCount(); corner++) {
                turns.add(cornerAt(corner));
            }
        } else {
            for (int index = 0; index < size; index++) {
                if (index == 0 || index == size - 1 || !isInLine(get(index - 1), get(index), get(index + 1))) {
                    turns.add(get(index));
                }
            }
        }
        return List.copyOf(turns);
    }

    private boolean isInLine(Cell before, Cell cell, Cell after) {
        return moves.south(before.row(), before.col()) + moves.south(after.row(), after.col())
                        == 2 * moves.south(cell.row(), cell.col())
                && moves.east(before.row(), before.col()) + moves.east(after.row(), after.col())
                        == 2 * moves.east(cell.row(), cell.col());
    }

    private Cell cornerAt(int corner) {
        return new Cell(cornerRow(corner), cornerCol(corner));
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

    /** Tells of a path without hops whether every cell is open that is entered, or passed by a diagonal step. */
    public boolean isEveryStep(FloorPlan open) {
        for (int ahead = FIELDS; ahead < corners.length; ahead += FIELDS) {
            int down = stepTo(ahead, ROW);
            int across = stepTo(ahead, COL);
            int row = corners[ahead - FIELDS + ROW];
            int col = corners[ahead - FIELDS + COL];
            for (; row != corners[ahead + ROW] || col != corners[ahead + COL]; row += down, col += across) {
                boolean passes =
                        down == 0 || across == 0 || (open.isOpen(row + down, col) && open.isOpen(row, col + across));
                if (!passes || !open.isOpen(row + down, col + across)) {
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
            row = index > lastOfLeg ? corners[ahead + ROW] : row + down;
            col = index > lastOfLeg ? corners[ahead + COL] : col + across;
            return new Cell(row, col);
        }
    }

    /** Collects the corners of route after route, from either end, dropping those at which it does not turn. */
    public static final class Builder {
        private final Neighborhood moves;
        private int[] corners = new int[64 * FIELDS];
        private int last;

        /** Stands for the direction of the latest leg; zero before the first, and after a hop. */
        private int heading;

        public Builder(Neighborhood moves) {
            this.moves = moves;
        }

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
                setLast(row, col, 0);
            }
        }

        /** Goes on to any cell in one step, which is a leg of its own. */
        public void hop(int row, int col) {
            last += FIELDS;
            heading = 0;
            setLast(row, col, HOP);
        }

        /** Takes one step, which is a hop unless the cell lies next to the last one. */
        public void step(int row, int col) {
            if (Math.abs(row - corners[last + ROW]) <= 1 && Math.abs(col - corners[last + COL]) <= 1) {
                add(row, col);
            } else {
                hop(row, col);
            }
        }

        private void setLast(int row, int col, int index) {
            if (last == corners.length) {
                corners = Arrays.copyOf(corners, 2 * last);
            }
            corners[last + ROW] = row;
            corners[last + COL] = col;
            corners[last + INDEX] = index;
        }

        /** Goes on to a cell as jump point search does: by a sweep, and then a run. */
        public void jump(int row, int col) {
            int down = row - corners[last + ROW];
            int across = col - corners[last + COL];
            add(corners[last + ROW] + sweptDown(down, across), corners[last + COL] + sweptAcross(down, across));
            add(row, col);
        }

        /** Goes back to the cell from which a jump came to the last one: along its run, then its sweep. */
        public void jumpBack(int row, int col) {
            int down = corners[last + ROW] - row;
            int across = corners[last + COL] - col;
            add(row + sweptDown(down, across), col + sweptAcross(down, across));
            add(row, col);
        }

        private int sweptDown(int down, int across) {
            return moves == Neighborhood.EIGHT
                    ? Math.min(Math.abs(down), Math.abs(across)) * Integer.signum(down)
                    : down;
        }

        private int sweptAcross(int down, int across) {
            return moves == Neighborhood.EIGHT
                    ? Math.min(Math.abs(down), Math.abs(across)) * Integer.signum(across)
                    : 0;
        }

        public CompressedPath build() {
            return new CompressedPath(Arrays.copyOf(corners, last + FIELDS), moves);
        }

        public CompressedPath buildReversed() {
            int[] reversed = new int[last + FIELDS];
            for (int at = 0; at <= last; at += FIELDS) {
                reversed[at + ROW] = corners[last - at + ROW];
                reversed[at + COL] = corners[last - at + COL];
                reversed[at + INDEX] = at == 0 ? 0 : corners[last - at + FIELDS + INDEX];
            }
            return new CompressedPath(reversed, moves);
        }
    }
}
