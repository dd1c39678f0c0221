package karst.path.cost;

import java.util.Arrays;

/**
 * The costs of one page of a {@link PageTable}, in the smallest form that holds them: one number if all are alike, else
 * a byte each if they fit, else doubles.
 */
public final class CostPage {
    private static final int BYTE = 0xFF;
    private static final byte[] NO_BYTES = {};
    private static final double[] NO_DOUBLES = {};

    private enum Form {
        EVEN,
        WHOLE,
        EXACT
    }

    // How much of the page lies within the map.
    private final int rows;
    private final int cols;

    private Form form = Form.EVEN;
    private byte[] whole = NO_BYTES;
    private double[] exact = NO_DOUBLES;
    private double least = 1;

    // How many cells have the least cost, another cost than 1, a cost that does not fit a byte, and an infinite one.
    private int leastCells;
    private int pricedCells;
    private int wideCells;
    private int barredCells;

    public CostPage(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        makeEven(1);
    }

    public double least() {
        return least;
    }

    public int pricedCells() {
        return pricedCells;
    }

    public int barredCells() {
        return barredCells;
    }

    public double get(int index) {
        if (form == Form.WHOLE) {
            return whole[index] & BYTE;
        }
        return form == Form.EXACT ? exact[index] : least;
    }

    /** Sets a rectangle, given in the page's own rows and columns, the ends included. */
    public void fill(int top, int left, int bottom, int right, double cost) {
        if ((bottom - top + 1) * (right - left + 1) == rows * cols) {
            makeEven(cost);
        } else {
            widenFor(cost);
            for (int row = top; row <= bottom; row++) {
                for (int col = left; col <= right; col++) {
                    replace(PageTable.indexOf(row, col), cost);
                }
            }
        }
        narrow();
    }

    /** Gives every cell one cost, and keeps the arrays for later. */
    public void makeEven(double cost) {
        form = Form.EVEN;
        least = cost;
        leastCells = 0;
        pricedCells = 0;
        wideCells = 0;
        barredCells = 0;
        count(cost, rows * cols);
    }

    /** Takes on the costs of another page, in the arrays that this one has if it can. */
    public void copy(CostPage other) {
        form = other.form;
        least = other.least;
        leastCells = other.leastCells;
        pricedCells = other.pricedCells;
        wideCells = other.wideCells;
        barredCells = other.barredCells;
        if (form == Form.WHOLE) {
            System.arraycopy(other.whole, 0, wholes(), 0, PageTable.CELLS);
        } else if (form == Form.EXACT) {
            System.arraycopy(other.exact, 0, doubles(), 0, PageTable.CELLS);
        }
    }

    /** Hands over the costs as an array that may be written to. From then on, only {@link #get} is right. */
    public double[] edit() {
        widenFor(Double.POSITIVE_INFINITY);
        return exact;
    }

    public boolean isAllPlain() {
        return form == Form.EVEN && least == 1;
    }

    /** Returns what each cell takes in a page that mixes a cost with plain ground. */
    public static int bytesPerCell(double cost) {
        return fitsAByte(cost) ? Byte.BYTES : Double.BYTES;
    }

    /** Returns the bytes of its arrays. */
    public int bytes() {
        return whole.length + exact.length * Double.BYTES;
    }

    private void replace(int index, double cost) {
        count(get(index), -1);
        if (cost < least) {
            least = cost;
            leastCells = 0;
        }
        count(cost, 1);
        if (form == Form.WHOLE) {
            whole[index] = (byte) cost;
        } else {
            exact[index] = cost;
        }
    }

    private void count(double cost, int cells) {
        leastCells += cost == least ? cells : 0;
        pricedCells += cost == 1 ? 0 : cells;
        wideCells += fitsAByte(cost) ? 0 : cells;
        barredCells += cost == Double.POSITIVE_INFINITY ? cells : 0;
    }

    private void widenFor(double cost) {
        boolean fits = fitsAByte(cost) && wideCells == 0;
        if (form == Form.EVEN && fits) {
            Arrays.fill(wholes(), (byte) least);
            form = Form.WHOLE;
        } else if (form != Form.EXACT && !fits) {
            double[] costs = doubles();
            for (int index = 0; index < PageTable.CELLS; index++) {
                costs[index] = get(index);
            }
            form = Form.EXACT;
        }
    }

    /** Changes to the smallest form, and drops the arrays of the others. */
    private void narrow() {
        if (leastCells == 0) {
            findLeast();
        }
        if (leastCells == rows * cols) {
            form = Form.EVEN;
        } else if (form == Form.EXACT && wideCells == 0) {
            byte[] costs = wholes();
            for (int index = 0; index < PageTable.CELLS; index++) {
                costs[index] = (byte) exact[index];
            }
            form = Form.WHOLE;
        }
        whole = form == Form.WHOLE ? whole : NO_BYTES;
        exact = form == Form.EXACT ? exact : NO_DOUBLES;
    }

    private void findLeast() {
        least = Double.POSITIVE_INFINITY;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                double cost = get(PageTable.indexOf(row, col));
                leastCells = cost < least ? 1 : leastCells + (cost == least ? 1 : 0);
                least = Math.min(least, cost);
            }
        }
    }

    private byte[] wholes() {
        whole = whole.length > 0 ? whole : new byte[PageTable.CELLS];
        return whole;
    }

    private double[] doubles() {
        exact = exact.length > 0 ? exact : new double[PageTable.CELLS];
        return exact;
    }

    private static boolean fitsAByte(double cost) {
        return cost == ((int) cost & BYTE);
    }
}
