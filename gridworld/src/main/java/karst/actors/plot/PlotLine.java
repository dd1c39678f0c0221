package karst.actors.plot;

import java.awt.Color;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A copy of one series, as it stood at one moment.
 *
 * @param name what the legend calls it
 * @param color its occupants' colour, if it has any
 * @param latest its current value
 * @param lows the least value in each span of steps; NaN where there was none
 * @param highs likewise the greatest
 */
@SuppressWarnings("ArrayRecordComponent") // They are copies, and lines are never compared.
record PlotLine(String name, @Nullable Color color, double latest, double[] lows, double[] highs) {

    /** Returns the least value, or infinity if there is none. */
    double least() {
        return Arrays.stream(lows).filter(Double::isFinite).min().orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns the greatest value, or minus infinity if there is none. */
    double greatest() {
        return Arrays.stream(highs).filter(Double::isFinite).max().orElse(Double.NEGATIVE_INFINITY);
    }

    /** Returns how far it has ever been from zero. */
    double reach() {
        return Math.max(0, Math.max(greatest(), -least()));
    }

    boolean coincidesWith(PlotLine other) {
        return Arrays.equals(lows, other.lows) && Arrays.equals(highs, other.highs);
    }
}
