package karst.actors.plot;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.JPanel;
import karst.view.Theme;

/** A panel that shows a history as charts side by side: one of the population, and one for each scale of figure. */
@SuppressWarnings("serial") // Components are never serialised.
final class PlotPanel extends JPanel {
    private static final Dimension USUAL_SIZE = new Dimension(400, 190);
    private static final int NARROWEST_CHART = 200;
    private static final int MARGIN = 12;

    private final PlotHistory history;

    PlotPanel(PlotHistory history) {
        this.history = history;
        setPreferredSize(USUAL_SIZE);
    }

    @Override
    protected void paintComponent(Graphics given) {
        PlotColors palette = new PlotColors(Theme.isDark());
        Graphics2D graphics = Theme.smooth((Graphics2D) given.create());
        try {
            graphics.setColor(palette.background);
            graphics.fillRect(0, 0, getWidth(), getHeight());
            graphics.setColor(palette.rule);
            graphics.fillRect(0, 0, getWidth(), 1);
            graphics.fillRect(0, getHeight() - 1, getWidth(), 1);
            graphics.setFont(Theme.font(Font.PLAIN, 0.92));
            paintCharts(graphics, history.snapshot(), palette);
        } finally {
            graphics.dispose();
        }
    }

    private void paintCharts(Graphics2D graphics, PlotHistory.Snapshot now, PlotColors palette) {
        List<List<PlotLine>> groups = new ArrayList<>(List.of(now.counts()));
        groups.addAll(ScaleGrouping.group(now.figures(), Math.max(1, getWidth() / NARROWEST_CHART - 1)));
        FontMetrics metrics = graphics.getFontMetrics();
        int each = (getWidth() - MARGIN) / groups.size();
        List<PlotLegend> legends = groups.stream()
                .map(group -> new PlotLegend(group, each - MARGIN, metrics))
                .toList();
        int top = MARGIN + legends.stream().mapToInt(PlotLegend::height).max().orElse(0);
        Rectangle area = new Rectangle(0, top, each - MARGIN, getHeight() - top - MARGIN - MARGIN / 4);
        graphics.translate(MARGIN, MARGIN * 2 / 3);
        for (int chart = 0; chart < legends.size(); chart++) {
            List<PlotLine> lines = legends.get(chart).lines();
            List<Color> colors = new ArrayList<>();
            lines.forEach(line -> colors.add(palette.take(line.color())));
            legends.get(chart).paint(graphics, colors, palette);
            double finest = chart == 0 ? 1 : Double.MIN_NORMAL; // There are no halves of an occupant.
            new TimeSeriesChart(now, lines, finest, area, metrics).paint(graphics, colors, palette);
            graphics.translate(each, 0);
        }
    }

    /** A screen reader gets the current values as text. */
    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJPanel() {
                @Override
                public String getAccessibleName() {
                    return "Plot";
                }

                @Override
                public String getAccessibleDescription() {
                    PlotHistory.Snapshot now = history.snapshot();
                    return Stream.concat(now.counts().stream(), now.figures().stream())
                            .map(line -> line.name() + " " + PlotAxis.label(line.latest()))
                            .collect(Collectors.joining("; ", "Step " + now.last() + ": ", ""));
                }
            };
        }
        return accessibleContext;
    }
}
