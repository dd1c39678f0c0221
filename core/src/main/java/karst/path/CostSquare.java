package karst.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The costs of one of the {@link Squares}: one number if all are alike, else a byte each if they fit, else doubles. */
final class CostSquare {
    private static final int BYTE = 0xFF;

    // How much of the square lies within the map.
    private final int rows;
    private final int cols;

    private byte @Nullable [] whole;
    private double @Nullable [] exact;
    private double least = 1;

    CostSquare(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
    }

    double least() {
        return least;
    }

    double get(int index) {
        if (whole != null) {
            return whole[index] & BYTE;
        }
        return exact != null ? exact[index] : least;
    }

    /** Copies all the costs, row by row. */
    void read(double[] into) {
        if (whole != null) {
            for (int index = 0; index < Squares.CELLS; index++) {
                into[index] = whole[index] & BYTE;
            }
        } else if (exact != null) {
            System.arraycopy(exact, 0, into, 0, Squares.CELLS);
        } else {
            Arrays.fill(into, least);
        }
    }

    /** Sets a rectangle, given in the square's own rows and columns, the ends included. */
    void fill(int top, int left, int bottom, int right, double cost) {
        if ((bottom - top + 1) * (right - left + 1) == rows * cols) {
            whole = null;
            exact = null;
            least = cost;
            return;
        }
        boolean mayRaiseLeast =
                cost > least && (top < bottom || left < right || get(Squares.indexOf(top, left)) == least);
        widenFor(cost);
        for (int row = top; row <= bottom; row++) {
            int from = Squares.indexOf(row, left);
            int to = Squares.indexOf(row, right) + 1;
            if (whole != null) {
                Arrays.fill(whole, from, to, (byte) cost);
            } else if (exact != null) {
                Arrays.fill(exact, from, to, cost);
            }
        }
        least = mayRaiseLeast ? leastNotBelow(least) : Math.min(least, cost);
    }

    boolean isAllPlain() {
        for (int index = 0; index < rows * cols; index++) {
            if (get(Squares.indexOf(index / cols, index % cols)) != 1) {
                return false;
            }
        }
        return true;
    }

    CostSquare copy() {
        CostSquare copy = new CostSquare(rows, cols);
        copy.whole = whole == null ? null : whole.clone();
        copy.exact = exact == null ? null : exact.clone();
        copy.least = least;
        return copy;
    }

    private void widenFor(double cost) {
        if (exact != null) {
            return;
        }
        if (!fitsAByte(cost) || !fitsAByte(least)) {
            double[] costs = new double[Squares.CELLS];
            read(costs);
            exact = costs;
            whole = null;
        } else if (whole == null) {
            whole = new byte[Squares.CELLS];
            Arrays.fill(whole, (byte) least);
        }
    }

    private static boolean fitsAByte(double cost) {
        return cost == ((int) cost & BYTE);
    }

    /** Looks from the end, since maps are mostly written from the start, and stops as soon as it meets the bound. */
    private double leastNotBelow(double bound) {
        double found = Double.POSITIVE_INFINITY;
        for (int row = rows - 1; row >= 0 && found > bound; row--) {
            for (int col = cols - 1; col >= 0 && found > bound; col--) {
                found = Math.min(found, get(Squares.indexOf(row, col)));
            }
        }
        return found;
    }
}
