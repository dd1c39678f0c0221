package karst.app.graph;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import karst.app.graph.Finding.Mark;
import karst.app.graph.Look.Tone;
import karst.formats.EdgeList.Edge;
import karst.text.Refusal;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.layout.ShelfPacking;

/** A graph that is too large for names and weights: thin lines, with what was found in bold lines and dots. */
final class Overview implements Picture {
    private static final int MOST_VERTICES = 100_000;
    private static final int MARGIN = 30;
    private static final int TOP = 80;

    /** So many lines make one shape. Viewers are slow to draw both a shape for each, and one for all. */
    private static final int LINES_PER_SHAPE = 1_000;

    private final Network network;
    private final Finding finding;
    private final List<Point2D> points;
    private final Rectangle2D extent;
    private final int side;
    private final double scale;

    Overview(Network network, Finding finding) {
        int count = network.names().size();
        if (count > MOST_VERTICES) {
            throw new Refusal("-o draws at most " + MOST_VERTICES + " vertices, and this graph has " + count
                    + "; a .dot file has no such limit");
        }
        this.network = network;
        this.finding = finding;
        this.points = Layout.pointsOf(network);
        this.extent = ShelfPacking.extentOf(points);
        this.side = (int) Math.max(1_400, 12 * Math.sqrt(count));
        this.scale = side / Math.max(1e-150, Math.max(extent.getWidth(), extent.getHeight()));
    }

    @Override
    public int width() {
        return side + 2 * MARGIN;
    }

    @Override
    public int height() {
        return TOP + (int) (scale * extent.getHeight()) + MARGIN;
    }

    @Override
    public String title() {
        return finding.title();
    }

    @Override
    public void drawOn(Surface surface) {
        GraphPicture.drawHeading(surface, title(), finding.briefKey(), width());
        List<Look> looks = network.names().stream().map(finding::lookOf).toList();
        List<Edge> edges = network.distinctEdges();
        Map<Color, List<Edge>> thin = edges.stream()
                .filter(edge -> finding.markOf(edge) == Mark.NONE)
                .collect(Collectors.groupingBy(
                        edge -> lineColorOf(looks.get(network.numberOf(edge.from()))),
                        LinkedHashMap::new,
                        Collectors.toList()));
        thin.forEach((color, lines) -> drawLines(surface, lines, color, 1));
        drawDots(surface, looks, false);
        drawLines(
                surface,
                edges.stream().filter(edge -> finding.markOf(edge) != Mark.NONE).toList(),
                Look.BOLD,
                2.5);
        drawDots(surface, looks, true);
    }

    private static Color lineColorOf(Look tail) {
        return tail.tone() == Tone.STRONG ? Look.THIN : tail.dot();
    }

    private void drawLines(Surface surface, List<Edge> edges, Color color, double width) {
        for (int first = 0; first < edges.size(); first += LINES_PER_SHAPE) {
            Path2D lines = new Path2D.Double();
            for (Edge edge : edges.subList(first, Math.min(edges.size(), first + LINES_PER_SHAPE))) {
                Point2D tail = pointOf(edge.from());
                Point2D head = pointOf(edge.to());
                lines.moveTo(tail.getX(), tail.getY());
                lines.lineTo(head.getX(), head.getY());
            }
            surface.stroke(lines, color, width);
        }
    }

    /** Draws the vertices that stand out, as large discs; or the others, as small squares. */
    private void drawDots(Surface surface, List<Look> looks, boolean strong) {
        double size = strong ? 10 : 3;
        for (int vertex = 0; vertex < looks.size(); vertex++) {
            if (strong == (looks.get(vertex).tone() == Tone.STRONG)) {
                Point2D centre = pointOf(network.names().get(vertex));
                RectangularShape dot = strong ? new Ellipse2D.Double() : new Rectangle2D.Double();
                dot.setFrame(centre.getX() - size / 2, centre.getY() - size / 2, size, size);
                surface.fill(dot, looks.get(vertex).dot());
            }
        }
    }

    private Point2D pointOf(String name) {
        Point2D point = points.get(network.numberOf(name));
        return new Point2D.Double(
                width() / 2.0 + scale * (point.getX() - extent.getCenterX()),
                TOP + scale * (point.getY() - extent.getY()));
    }
}
