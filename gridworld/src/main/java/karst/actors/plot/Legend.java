package karst.actors.plot;

import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.Comparator;
import java.util.List;

/** The names and current values of a chart's lines, in columns that stay still while the values change. */
final class Legend {
    private static final int MOST_ROWS = 3;
    private static final int LONGEST_NAME = 20;
    private static final int DOT = 9;
    private static final int GAP = 6;

    private final FontMetrics metrics;
    private final int columnWidth;
    private final int columns;
    private final List<Line> lines;
    private final int leftOut;

    /** Lays lines out in so many pixels. If they do not all fit, it keeps those that have reached furthest. */
    Legend(List<Line> all, int width, FontMetrics metrics) {
        this.metrics = metrics;
        columnWidth = all.stream().mapToInt(this::widthOf).max().orElse(1);
        columns = Math.max(1, (width + 2 * GAP) / columnWidth);
        int room = columns * MOST_ROWS;
        lines = all.stream()
                .sorted(Comparator.comparingDouble(Line::reach).reversed())
                .limit(all.size() > room ? room - 1 : room)
                .sorted(Comparator.comparingInt(all::indexOf))
                .toList();
        leftOut = all.size() - lines.size();
    }

    /** Returns the lines that it names. A chart draws no others. */
    List<Line> lines() {
        return lines;
    }

    int height() {
        return (lines.size() + columns - 1) / columns * metrics.getHeight();
    }

    /** Paints it below and to the right of the origin, with a colour for each of its lines. */
    void paint(Graphics2D graphics, List<Color> colors, Inks inks) {
        for (int entry = 0; entry < lines.size(); entry++) {
            String name = shortened(lines.get(entry).name());
            int x = leftOf(entry) + DOT + GAP;
            int y = baselineOf(entry);
            graphics.setColor(colors.get(entry));
            graphics.fill(new Ellipse2D.Double(leftOf(entry), y - DOT, DOT, DOT));
            graphics.setColor(inks.faintText);
            graphics.drawString(name, x, y);
            graphics.setColor(inks.text);
            graphics.drawString(Axis.label(lines.get(entry).latest()), x + metrics.stringWidth(name) + GAP, y);
        }
        if (leftOut > 0) {
            graphics.setColor(inks.faintText);
            graphics.drawString("and " + leftOut + " more", leftOf(lines.size()), baselineOf(lines.size()));
        }
    }

    private int leftOf(int entry) {
        return entry % columns * columnWidth;
    }

    private int baselineOf(int entry) {
        return entry / columns * metrics.getHeight() + metrics.getAscent();
    }

    private int widthOf(Line line) {
        int value = Math.max(
                metrics.stringWidth("0.0000"),
                Math.max(
                        metrics.stringWidth(Axis.label(line.reach())), metrics.stringWidth(Axis.label(line.latest()))));
        return DOT + metrics.stringWidth(shortened(line.name())) + value + 4 * GAP;
    }

    private static String shortened(String name) {
        String flat = name.replaceAll("\\p{Cc}", " ");
        boolean fits = flat.codePointCount(0, flat.length()) <= LONGEST_NAME;
        return fits ? flat : flat.substring(0, flat.offsetByCodePoints(0, LONGEST_NAME - 2)) + "...";
    }
}
