package karst.actors.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * An axis from one round number to another, with a tick at every multiple of 1, 2 or 5 times a power of ten.
 *
 * @param ticks at least two, in rising order. Decimal, so that a label is never 0.30000000000000004
 */
record PlotAxis(List<BigDecimal> ticks) {
    private static final MathContext SHOWN = new MathContext(4);
    private static final double SMALLEST_PLAIN = 1e-4;
    private static final double LARGEST_PLAIN = 1e9;

    /** Covers a range, which must not be empty, in about so many intervals. None is shorter than the finest. */
    static PlotAxis covering(double least, double greatest, int intervals, double finest) {
        BigDecimal rough = BigDecimal.valueOf(Math.max(finest, (greatest - least) / Math.max(1, intervals)));
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen(rough.precision() - rough.scale() - 1);
        BigDecimal gap = Stream.of(1, 2, 5, 10)
                .map(times -> power.multiply(BigDecimal.valueOf(times)))
                .filter(round -> round.compareTo(rough) >= 0)
                .findFirst()
                .orElseThrow();
        BigDecimal first =
                BigDecimal.valueOf(least).divide(gap, 0, RoundingMode.FLOOR).multiply(gap);
        BigDecimal last = BigDecimal.valueOf(greatest)
                .divide(gap, 0, RoundingMode.CEILING)
                .multiply(gap);
        return new PlotAxis(Stream.iterate(first, tick -> tick.compareTo(last) <= 0, tick -> tick.add(gap))
                .toList());
    }

    /** Covers some lines. It takes in zero, unless they vary so little that they would then look flat. */
    static PlotAxis over(List<PlotLine> lines, int intervals, double finest) {
        double least = lines.stream().mapToDouble(PlotLine::least).min().orElse(0);
        double greatest = lines.stream().mapToDouble(PlotLine::greatest).max().orElse(0);
        double variation = (greatest - least) / Math.max(Math.abs(least), Math.abs(greatest));
        if (!(variation > 1e-9 && variation < 0.1)) {
            least = Math.min(0, least);
            greatest = Math.max(0, greatest);
        }
        return covering(least, least == greatest ? 1 : greatest, intervals, finest);
    }

    /** Returns how far along a value lies, from 0 at the first tick to 1 at the last. */
    double shareOf(double value) {
        double from = ticks.get(0).doubleValue();
        return (value - from) / (ticks.get(ticks.size() - 1).doubleValue() - from);
    }

    /** Writes a tick in full. */
    static String label(BigDecimal tick) {
        double size = tick.abs().doubleValue();
        boolean plain = size == 0 || (size >= SMALLEST_PLAIN && size < LARGEST_PLAIN);
        return new DecimalFormat(
                        plain ? "#,##0.##############" : "0.###########E0",
                        DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(tick)
                .replace('E', 'e');
    }

    /** Writes a value to four figures, or more if it has more before the point. */
    static String label(double value) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        boolean whole = Math.abs(value) >= 1_000 && Math.abs(value) < LARGEST_PLAIN;
        return label(whole ? exact.setScale(0, RoundingMode.HALF_EVEN) : exact.round(SHOWN));
    }
}
