package karst.path;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;
import karst.maze.Cell;

/**
 * Every cell of a route, as a list that stores only the corners. Each leg, from one corner to the next, is straight or
 * exactly diagonal. Immutable.
 */
final class Legs extends AbstractList<Cell> {
    // For each corner, both ends of the route included: where it is, and its index in this list.
    private final int[] rows;
    private final int[] cols;
    private final int[] indices;
    private final int diagonalSteps;

    private Legs(int[] rows, int[] cols) {
        this.rows = rows;
        this.cols = cols;
        this.indices = new int[rows.length];
        int diagonals = 0;
        for (int corner = 1; corner < rows.length; corner++) {
            int down = Math.abs(rows[corner] - rows[corner - 1]);
            int across = Math.abs(cols[corner] - cols[corner - 1]);
            indices[corner] = indices[corner - 1] + Math.max(down, across);
            diagonals += Math.min(down, across);
        }
        this.diagonalSteps = diagonals;
    }

    /** Counts steps and multiplies once, so that equally long routes have the very same cost. */
    double cost() {
        return (size() - 1 - diagonalSteps) + diagonalSteps * Math.sqrt(2);
    }

    List<Cell> corners() {
        return IntStream.range(0, rows.length)
                .mapToObj(corner -> new Cell(rows[corner], cols[corner]))
                .toList();
    }

    @Override
    public int size() {
        return indices[indices.length - 1] + 1;
    }

    @Override
    public Cell get(int index) {
        Objects.checkIndex(index, size());
        int found = Arrays.binarySearch(indices, index);
        if (found >= 0) {
            return new Cell(rows[found], cols[found]);
        }
        int ahead = -found - 1;
        int stepsShort = indices[ahead] - index;
        return new Cell(
                rows[ahead] - stepsShort * Integer.signum(rows[ahead] - rows[ahead - 1]),
                cols[ahead] - stepsShort * Integer.signum(cols[ahead] - cols[ahead - 1]));
    }

    @Override
    public Iterator<Cell> iterator() {
        return new Walk();
    }

    /** Takes one step at a time, where the inherited iterator would search for each cell's leg. */
    private final class Walk implements Iterator<Cell> {
        private int index;
        private int corner;
        private int row = rows[0];
        private int col = cols[0];
        private int rowStep;
        private int colStep;

        @Override
        public boolean hasNext() {
            return index < size();
        }

        @Override
        public Cell next() {
            if (!hasNext()) {
                throw new NoSuchElementException("the route has no more cells");
            }
            if (index++ > indices[corner]) {
                corner++;
                rowStep = Integer.signum(rows[corner] - row);
                colStep = Integer.signum(cols[corner] - col);
            }
            row += rowStep;
            col += colStep;
            return new Cell(row, col);
        }
    }

    /** Collects corners from the goal backwards, dropping those at which the route does not turn. */
    static final class Builder {
        private final int[] rows;
        private final int[] cols;
        private int first;

        Builder(int mostLegs, int goalRow, int goalCol) {
            rows = new int[mostLegs + 1];
            cols = new int[mostLegs + 1];
            first = mostLegs;
            rows[first] = goalRow;
            cols[first] = goalCol;
        }

        void prepend(int row, int col) {
            if (row == rows[first] && col == cols[first]) {
                return;
            }
            boolean extendsFirstLeg = first + 1 < rows.length
                    && Integer.signum(rows[first] - row) == Integer.signum(rows[first + 1] - rows[first])
                    && Integer.signum(cols[first] - col) == Integer.signum(cols[first + 1] - cols[first]);
            if (!extendsFirstLeg) {
                first--;
            }
            rows[first] = row;
            cols[first] = col;
        }

        Legs build() {
            return new Legs(Arrays.copyOfRange(rows, first, rows.length), Arrays.copyOfRange(cols, first, cols.length));
        }
    }
}
