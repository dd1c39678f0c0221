package karst.actors.plot;

import java.awt.Color;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A time series that keeps the least and greatest value in each of a fixed number of spans, so that downsampling loses
 * no peak.
 */
final class MinMaxSeries {
    static final int SPANS = 1024;

    /** Values are cut off here, so that the length of an axis is always a number. */
    private static final double LARGEST = 1e300;

    private final String name;
    private final @Nullable Color color;
    private final double[] lows = new double[SPANS];
    private final double[] highs = new double[SPANS];
    private double latest = Double.NaN;

    MinMaxSeries(String name, @Nullable Color color) {
        this.name = name;
        this.color = color;
        clearFrom(0);
    }

    /** Notes a value. One that is infinite or NaN is the latest, but is not drawn. */
    void add(int span, double value) {
        latest = value;
        if (Double.isFinite(value)) {
            double drawn = Math.max(-LARGEST, Math.min(LARGEST, value));
            lows[span] = lesser(lows[span], drawn);
            highs[span] = greater(highs[span], drawn);
        }
    }

    /** Joins the spans in pairs, which frees the second half of them. */
    void halve() {
        for (int span = 0; span < SPANS / 2; span++) {
            lows[span] = lesser(lows[2 * span], lows[2 * span + 1]);
            highs[span] = greater(highs[2 * span], highs[2 * span + 1]);
        }
        clearFrom(SPANS / 2);
    }

    PlotLine line(int spans) {
        return new PlotLine(name, color, latest, Arrays.copyOf(lows, spans), Arrays.copyOf(highs, spans));
    }

    private void clearFrom(int span) {
        Arrays.fill(lows, span, SPANS, Double.NaN);
        Arrays.fill(highs, span, SPANS, Double.NaN);
    }

    // Unlike Math's, these two pass over NaN.

    private static double lesser(double one, double other) {
        return Double.isNaN(one) || other < one ? other : one;
    }

    private static double greater(double one, double other) {
        return Double.isNaN(one) || other > one ? other : one;
    }
}
