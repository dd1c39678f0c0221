package karst.actors.plot;

import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A chart's legend: the names and current values of its lines, wrapped like words. Each has room for its value to
 * change.
 */
final class PlotLegend {
    private static final int MOST_ROWS = 3;
    private static final int MOST_LINES = 12;
    private static final int LONGEST_NAME = 20;
    private static final int DOT = 9;
    private static final int GAP = 6;

    private final FontMetrics metrics;
    private final int width;
    private final int total;

    /** The top left corner of each line's entry, and then of the note that some are left out, if they are. */
    private final List<Point> places = new ArrayList<>();

    private List<PlotLine> lines = List.of();

    /** Lays lines out in so many pixels. If they do not all fit, it keeps those that have reached furthest. */
    PlotLegend(List<PlotLine> all, int width, FontMetrics metrics) {
        this.metrics = metrics;
        this.width = width;
        this.total = all.size();
        List<PlotLine> ranked = all.stream()
                .sorted(Comparator.comparingDouble(PlotLine::reach).reversed())
                .toList();
        int kept = Math.min(total, MOST_LINES);
        do {
            lines = all.stream().filter(ranked.subList(0, kept--)::contains).toList();
            layOut();
        } while (height() > MOST_ROWS * metrics.getHeight());
    }

    /** Returns the lines that it names. A chart draws no others. */
    List<PlotLine> lines() {
        return lines;
    }

    int height() {
        return places.isEmpty() ? 0 : places.get(places.size() - 1).y + metrics.getHeight();
    }

    /** Paints it below and to the right of the origin, with a colour for each of its lines. */
    void paint(Graphics2D graphics, List<Color> colors, PlotColors palette) {
        for (int entry = 0; entry < lines.size(); entry++) {
            String name = shortened(lines.get(entry).name());
            int x = places.get(entry).x + DOT + GAP;
            int y = places.get(entry).y + metrics.getAscent();
            graphics.setColor(colors.get(entry));
            graphics.fill(new Ellipse2D.Double(places.get(entry).x, y - DOT, DOT, DOT));
            graphics.setColor(palette.faintText);
            graphics.drawString(name, x, y);
            graphics.setColor(palette.text);
            graphics.drawString(PlotAxis.label(lines.get(entry).latest()), x + metrics.stringWidth(name) + GAP, y);
        }
        if (lines.size() < total) {
            Point place = places.get(lines.size());
            graphics.setColor(palette.faintText);
            graphics.drawString(note(), place.x, place.y + metrics.getAscent());
        }
    }

    private void layOut() {
        places.clear();
        Point next = new Point();
        lines.forEach(line -> place(widthOf(line), next));
        if (lines.size() < total) {
            place(metrics.stringWidth(note()), next);
        }
    }

    private void place(int entryWidth, Point next) {
        if (next.x > 0 && next.x + entryWidth > width) {
            next.move(0, next.y + metrics.getHeight());
        }
        places.add(new Point(next));
        next.x += entryWidth + 2 * GAP;
    }

    private String note() {
        return "and " + (total - lines.size()) + " more";
    }

    private int widthOf(PlotLine line) {
        boolean whole = line.reach() == Math.rint(line.reach()) && line.least() == Math.rint(line.least());
        int usual = metrics.stringWidth(whole ? PlotAxis.label(line.reach()) : "-0.0000");
        int value = Math.max(usual, metrics.stringWidth(PlotAxis.label(line.latest())));
        return DOT + GAP + metrics.stringWidth(shortened(line.name())) + GAP + value;
    }

    private static String shortened(String name) {
        String flat = name.replaceAll("\\p{Cc}", " ");
        boolean fits = flat.codePointCount(0, flat.length()) <= LONGEST_NAME;
        return fits ? flat : flat.substring(0, flat.offsetByCodePoints(0, LONGEST_NAME - 2)) + "...";
    }
}
