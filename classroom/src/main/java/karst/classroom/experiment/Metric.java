package karst.classroom.experiment;

import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A quantity that is recorded at every step.
 *
 * @param isCount whether it counts a class; if not, it is a figure that the program reports
 * @param name the binary name of the class, or the name of the figure
 */
record Metric(boolean isCount, String name) {
    private static final int MOST = 1_000;

    /** Up to here, a double holds every whole number. */
    private static final double EXACT = 0x1p53;

    /** Refuses more of them than a table can have. */
    static void checkNumber(int metrics) {
        if (metrics > MOST) {
            throw new Refusal("the program has more than " + MOST + " classes and figures, and each needs a column");
        }
    }

    /** Returns its value where there is no sign of it. */
    double whenAbsent() {
        return isCount ? 0 : Double.NaN;
    }

    /** Returns a value as a table takes it: null if it is not finite, and without a fraction if it has none. */
    static @Nullable Object cell(double value) {
        if (Math.abs(value) <= EXACT && value == Math.rint(value)) {
            return (long) value;
        }
        return Double.isFinite(value) ? Double.valueOf(value) : null;
    }
}
