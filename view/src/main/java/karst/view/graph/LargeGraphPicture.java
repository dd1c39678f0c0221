package karst.view.graph;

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
import karst.view.Picture;
import karst.view.Surface;
import karst.view.graph.GraphDrawing.StyledEdge;
import karst.view.graph.GraphDrawing.StyledVertex;
import karst.view.graph.VertexStyle.Emphasis;
import karst.view.layout.ShelfPacking;

/** A picture of a graph that is too large for names and weights: lines and dots alone. */
final class LargeGraphPicture implements Picture {

    private static final int MARGIN = 30;
    private static final int TOP = 80;

    /** So many lines make one shape. Viewers are slow to draw both a shape for each, and one for all. */
    private static final int LINES_PER_SHAPE = 1_000;

    private final GraphDrawing drawing;
    private final List<Point2D> points;
    private final Rectangle2D extent;
    private final int side;
    private final double scale;

    LargeGraphPicture(GraphDrawing drawing) {
        this.drawing = drawing;
        this.points = drawing.layout().points();
        this.extent = ShelfPacking.extentOf(points);
        this.side = (int) Math.max(1_400, 12 * Math.sqrt(points.size()));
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
        return drawing.heading().title();
    }

    @Override
    public void drawOn(Surface surface) {
        LabelledGraphPicture.drawHeading(surface, title(), drawing.heading().briefCaption(), width());
        List<VertexStyle> styles =
                drawing.vertices().stream().map(StyledVertex::style).toList();
        List<StyledEdge> edges = drawing.edges();
        Map<Color, List<StyledEdge>> thin = edges.stream()
                .filter(edge -> edge.style() == EdgeStyle.PLAIN)
                .collect(Collectors.groupingBy(
                        edge -> lineColorOf(styles.get(edge.from())), LinkedHashMap::new, Collectors.toList()));
        thin.forEach((color, lines) -> drawLines(surface, lines, color, 1));
        drawDots(surface, styles, false);
        drawLines(
                surface,
                edges.stream().filter(edge -> edge.style() != EdgeStyle.PLAIN).toList(),
                VertexStyle.BOLD,
                2.5);
        drawDots(surface, styles, true);
    }

    private static Color lineColorOf(VertexStyle tail) {
        return tail.emphasis() == Emphasis.STRONG ? VertexStyle.THIN : tail.dot();
    }

    private void drawLines(Surface surface, List<StyledEdge> edges, Color color, double width) {
        for (int first = 0; first < edges.size(); first += LINES_PER_SHAPE) {
            Path2D lines = new Path2D.Double();
            for (StyledEdge edge : edges.subList(first, Math.min(edges.size(), first + LINES_PER_SHAPE))) {
                Point2D tail = pointOf(edge.from());
                Point2D head = pointOf(edge.to());
                lines.moveTo(tail.getX(), tail.getY());
                lines.lineTo(head.getX(), head.getY());
            }
            surface.stroke(lines, color, width);
        }
    }

    /** Draws the vertices that stand out, as large discs; or the others, as small squares. */
    private void drawDots(Surface surface, List<VertexStyle> styles, boolean strong) {
        double size = strong ? 10 : 3;
        for (int vertex = 0; vertex < styles.size(); vertex++) {
            if (strong == (styles.get(vertex).emphasis() == Emphasis.STRONG)) {
                Point2D centre = pointOf(vertex);
                RectangularShape dot = strong ? new Ellipse2D.Double() : new Rectangle2D.Double();
                dot.setFrame(centre.getX() - size / 2, centre.getY() - size / 2, size, size);
                surface.fill(dot, styles.get(vertex).dot());
            }
        }
    }

    private Point2D pointOf(int vertex) {
        Point2D point = points.get(vertex);
        return new Point2D.Double(
                width() / 2.0 + scale * (point.getX() - extent.getCenterX()),
                TOP + scale * (point.getY() - extent.getY()));
    }
}
