package karst.path;

import java.util.Arrays;

/** The costs of one of the {@link Squares}: one number if all are alike, else a byte each if they fit, else doubles. */
final class CostSquare {
    private static final int BYTE = 0xFF;
    private static final byte[] NO_BYTES = {};
    private static final double[] NO_DOUBLES = {};

    private enum Form {
        EVEN,
        WHOLE,
        EXACT
    }

    // How much of the square lies within the map.
    private final int rows;
    private final int cols;

    private Form form = Form.EVEN;
    private byte[] whole = NO_BYTES;
    private double[] exact = NO_DOUBLES;
    private double least = 1;

    CostSquare(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
    }

    double least() {
        return least;
    }

    double get(int index) {
        if (form == Form.WHOLE) {
            return whole[index] & BYTE;
        }
        return form == Form.EXACT ? exact[index] : least;
    }

    /** Sets a rectangle, given in the square's own rows and columns, the ends included. */
    void fill(int top, int left, int bottom, int right, double cost) {
        if ((bottom - top + 1) * (right - left + 1) == rows * cols) {
            whole = NO_BYTES;
            exact = NO_DOUBLES;
            makeEven(cost);
            return;
        }
        boolean many = top < bottom || left < right;
        boolean mayRaiseLeast = cost > least && (many || get(Squares.indexOf(top, left)) == least);
        widenFor(cost);
        for (int row = top; row <= bottom; row++) {
            int from = Squares.indexOf(row, left);
            int to = Squares.indexOf(row, right) + 1;
            if (form == Form.WHOLE) {
                Arrays.fill(whole, from, to, (byte) cost);
            } else {
                Arrays.fill(exact, from, to, cost);
            }
        }
        least = mayRaiseLeast ? leastNotBelow(least) : Math.min(least, cost);
    }

    /** Gives every cell one cost, and keeps the arrays for later. */
    void makeEven(double cost) {
        form = Form.EVEN;
        least = cost;
    }

    /** Takes on the costs of another square, in the arrays that this one has if it can. */
    void copy(CostSquare other) {
        form = other.form;
        least = other.least;
        if (form == Form.WHOLE) {
            System.arraycopy(other.whole, 0, wholes(), 0, Squares.CELLS);
        } else if (form == Form.EXACT) {
            System.arraycopy(other.exact, 0, doubles(), 0, Squares.CELLS);
        }
    }

    /** Hands over an array in which to write any costs. The least is then no longer known. */
    double[] overwrite() {
        form = Form.EXACT;
        return doubles();
    }

    boolean isAllPlain() {
        if (form == Form.EVEN || least != 1) {
            return least == 1;
        }
        for (int index = 0; index < rows * cols; index++) {
            if (get(Squares.indexOf(index / cols, index % cols)) != 1) {
                return false;
            }
        }
        return true;
    }

    /** Returns what each cell takes in a square that mixes a cost with plain ground. */
    static int bytesPerCell(double cost) {
        return fitsAByte(cost) ? Byte.BYTES : Double.BYTES;
    }

    /** Returns the bytes of its arrays. */
    int bytes() {
        return whole.length + exact.length * Double.BYTES;
    }

    private void widenFor(double cost) {
        if (form != Form.EXACT && !(fitsAByte(cost) && fitsAByte(least))) {
            Arrays.setAll(doubles(), this::get);
            whole = NO_BYTES;
            form = Form.EXACT;
        } else if (form == Form.EVEN) {
            Arrays.fill(wholes(), (byte) least);
            form = Form.WHOLE;
        }
    }

    private byte[] wholes() {
        whole = whole.length > 0 ? whole : new byte[Squares.CELLS];
        return whole;
    }

    private double[] doubles() {
        exact = exact.length > 0 ? exact : new double[Squares.CELLS];
        return exact;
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
