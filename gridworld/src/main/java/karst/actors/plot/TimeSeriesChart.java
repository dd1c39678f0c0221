package karst.actors.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.math.BigDecimal;
import java.util.List;

/** A line chart of series that share a scale, against the steps. */
final class TimeSeriesChart {
    private static final int GAP = 6;
    private static final int FEWEST_STEPS = 10;
    private static final int PIXELS_PER_VALUE_TICK = 24;
    private static final double TIP = 6;
    private static final Stroke SOLID = new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    private static final Stroke DASHED =
            new BasicStroke(1.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {6, 6}, 0);

    private final PlotHistory.Snapshot history;
    private final List<PlotLine> lines;
    private final FontMetrics metrics;
    private final PlotAxis values;
    private final PlotAxis steps;

    /** Within the axes. */
    private final Rectangle field;

    /** Fits it into an area, labels included. No two ticks of the values are closer than the finest. */
    TimeSeriesChart(
            PlotHistory.Snapshot history, List<PlotLine> lines, double finest, Rectangle area, FontMetrics metrics) {
        this.history = history;
        this.lines = lines;
        this.metrics = metrics;
        int height = area.height - metrics.getHeight() - GAP / 2;
        values = PlotAxis.over(lines, Math.max(2, height / PIXELS_PER_VALUE_TICK), finest);
        int left = GAP + widestLabel(values);
        long end = Math.max(history.last(), history.first() + FEWEST_STEPS);
        int stepLabel = metrics.stringWidth(PlotAxis.label((double) end) + "0");
        steps = PlotAxis.covering(
                (double) history.first(), (double) end, (area.width - left) / (stepLabel + 4 * GAP), 1);
        field = new Rectangle(area.x + left, area.y, area.width - left - stepLabel / 2, height);
    }

    /** Paints it, with a colour for each line. */
    void paint(Graphics2D graphics, List<Color> colors, PlotColors palette) {
        if (field.isEmpty()) {
            return;
        }
        paintAxes(graphics, palette);
        for (int index = 0; index < lines.size(); index++) {
            PlotLine line = lines.get(index);
            boolean hidesAnother = lines.subList(0, index).stream().anyMatch(line::coincidesWith);
            graphics.setStroke(hidesAnother ? DASHED : SOLID);
            graphics.setColor(colors.get(index));
            graphics.draw(pathOf(line));
            if (line.latest() >= line.least() && line.latest() <= line.greatest()) {
                double x = across((double) history.last());
                graphics.fill(new Ellipse2D.Double(x - TIP / 2, down(line.latest()) - TIP / 2, TIP, TIP));
            }
        }
    }

    private void paintAxes(Graphics2D graphics, PlotColors palette) {
        for (BigDecimal tick : values.ticks()) {
            int y = (int) Math.round(down(tick.doubleValue()));
            String label = PlotAxis.label(tick);
            graphics.setColor(tick.signum() == 0 ? palette.faintText : palette.rule);
            graphics.fillRect(field.x, y, field.width + 1, 1);
            graphics.setColor(palette.faintText);
            graphics.drawString(label, field.x - GAP - metrics.stringWidth(label), y + metrics.getAscent() * 2 / 5);
        }
        int bottom = field.y + field.height;
        for (BigDecimal tick : steps.ticks()) {
            int x = (int) Math.round(across(tick.doubleValue()));
            String label = PlotAxis.label(tick);
            graphics.fillRect(x, bottom, 1, GAP / 2 + 1);
            graphics.drawString(label, x - metrics.stringWidth(label) / 2, bottom + GAP + metrics.getAscent());
        }
    }

    /** Visits both extremes of each span, the nearer first, and leaves a gap where there is no value. */
    private Path2D pathOf(PlotLine line) {
        Path2D path = new Path2D.Double();
        double previous = Double.NaN;
        for (int span = 0; span < line.lows().length; span++) {
            double low = line.lows()[span];
            double high = line.highs()[span];
            boolean falling = previous > (low + high) / 2;
            if (!Double.isNaN(low)) {
                double x = across(history.stepOf(span));
                if (Double.isNaN(previous)) {
                    path.moveTo(x, down(low));
                }
                path.lineTo(x, down(falling ? high : low));
                path.lineTo(x, down(falling ? low : high));
            }
            previous = falling ? low : high;
        }
        return path;
    }

    private int widestLabel(PlotAxis axis) {
        return axis.ticks().stream()
                .mapToInt(tick -> metrics.stringWidth(PlotAxis.label(tick)))
                .max()
                .orElse(0);
    }

    private double across(double step) {
        return field.x + steps.shareOf(step) * field.width;
    }

    private double down(double value) {
        return field.y + (1 - values.shareOf(value)) * field.height;
    }
}
