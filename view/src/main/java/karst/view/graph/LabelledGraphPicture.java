package karst.view.graph;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.text.Texts;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.TextStyle;
import karst.view.graph.GraphDrawing.StyledEdge;
import karst.view.graph.GraphDrawing.StyledVertex;
import karst.view.graph.VertexStyle.Emphasis;
import karst.view.layout.ShelfPacking;

/** A picture of a graph with names on its vertices and weights on its edges. */
final class LabelledGraphPicture implements Picture {

    private static final int LONGEST_NAME = 24;
    private static final int BOX_HEIGHT = 44;
    private static final int TOP = 130;
    private static final int BOTTOM = 48;
    private static final int ARROWHEAD = 13;
    private static final int MOST_LABELS_KEPT_APART = 5_000;

    /** How far each of two opposite edges keeps to its own side. */
    private static final int LANE = 12;

    private static final TextStyle HEADING = new TextStyle(18, true, VertexStyle.INK);
    private static final TextStyle NOTE = new TextStyle(13, false, VertexStyle.FAINT_INK);
    private static final TextStyle NAME = new TextStyle(13, false, VertexStyle.INK);
    private static final TextStyle BOLD_NOTE = new TextStyle(14, true, VertexStyle.BOLD_INK);

    private final GraphDrawing drawing;
    private final List<Point2D> centres;
    private final Rectangle2D extent;
    private final int width;

    LabelledGraphPicture(GraphDrawing drawing) {
        this.drawing = drawing;
        double widestBox = drawing.vertices().stream()
                .mapToDouble(LabelledGraphPicture::boxWidth)
                .max()
                .orElse(0);
        double heading = Math.max(
                NOTE.widthOf(drawing.heading().caption()),
                HEADING.widthOf(drawing.heading().title()));
        this.centres = drawing.layout().pixels(widestBox + 70);
        this.extent = ShelfPacking.extentOf(centres);
        this.width = (int) Math.max(extent.getWidth() + widestBox, heading) + 48;
    }

    static void drawHeading(Surface surface, String title, String caption, int pageWidth) {
        surface.text(title, pageWidth / 2.0, 32, HEADING);
        surface.text(caption, pageWidth / 2.0, 54, NOTE);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return TOP + (int) extent.getHeight() + BOTTOM;
    }

    @Override
    public String title() {
        return drawing.heading().title();
    }

    @Override
    public void drawOn(Surface surface) {
        drawHeading(surface, title(), drawing.heading().caption(), width);
        Set<List<Integer>> ends = drawing.edges().stream()
                .map(edge -> List.of(edge.from(), edge.to()))
                .collect(Collectors.toSet());
        List<Link> links = drawing.edges().stream()
                .map(edge -> link(edge, ends.contains(List.of(edge.to(), edge.from()))))
                .toList();
        links.stream().filter(link -> !link.bold()).forEach(link -> drawLine(surface, link));
        links.stream().filter(Link::bold).forEach(link -> drawLine(surface, link));
        List<Rectangle2D> taken = new ArrayList<>(
                IntStream.range(0, centres.size()).mapToObj(this::boxOf).toList());
        links.forEach(link -> drawWeight(surface, link, taken));
        IntStream.range(0, centres.size())
                .forEach(number -> drawVertex(surface, drawing.vertices().get(number), boxOf(number)));
    }

    /** An edge as drawn, from box to box. A loop is a line of no length, at the top of its ring. */
    private record Link(Point2D tail, Point2D head, double weight, boolean bold, boolean arrow) {}

    private Link link(StyledEdge edge, boolean hasOpposite) {

        boolean backward = edge.style() == EdgeStyle.BACKWARD;
        Rectangle2D from = boxOf(backward ? edge.to() : edge.from());
        Rectangle2D to = boxOf(backward ? edge.from() : edge.to());
        double length = Point2D.distance(from.getCenterX(), from.getCenterY(), to.getCenterX(), to.getCenterY());
        if (length == 0) {
            Point2D top = new Point2D.Double(from.getCenterX(), from.getY() - 24);
            return new Link(top, top, edge.weight(), false, false);
        }
        double across = (to.getCenterX() - from.getCenterX()) / length;
        double down = (to.getCenterY() - from.getCenterY()) / length;
        Point2D aside = hasOpposite ? new Point2D.Double(-down * LANE, across * LANE) : new Point2D.Double();
        boolean arrow = drawing.directed() || backward || edge.style() == EdgeStyle.FORWARD;
        return new Link(
                exit(from, aside, across, down),
                exit(to, aside, -across, -down),
                edge.weight(),
                edge.style() != EdgeStyle.PLAIN,
                arrow);
    }

    /** Returns where a ray, from a little beside the centre of a box, leaves it. */
    private static Point2D exit(Rectangle2D box, Point2D aside, double across, double down) {
        double toSide = (box.getWidth() / 2 - Math.signum(across) * aside.getX()) / Math.abs(across);
        double toEnd = (box.getHeight() / 2 - Math.signum(down) * aside.getY()) / Math.abs(down);
        double distance = Math.min(toSide, toEnd);
        return new Point2D.Double(
                box.getCenterX() + aside.getX() + distance * across, box.getCenterY() + aside.getY() + distance * down);
    }

    private void drawLine(Surface surface, Link link) {
        Color color = link.bold() ? VertexStyle.BOLD : VertexStyle.THIN;
        double thickness = link.bold() ? 4 : 1.5;
        Point2D head = link.head();
        double length = link.tail().distance(head);
        if (length == 0) {
            surface.stroke(new Ellipse2D.Double(head.getX() - 18, head.getY(), 36, 36), color, 1.5);
        } else if (link.arrow()) {
            double backX = (link.tail().getX() - head.getX()) * ARROWHEAD / length;
            double backY = (link.tail().getY() - head.getY()) * ARROWHEAD / length;
            Point2D neck = new Point2D.Double(head.getX() + backX, head.getY() + backY);
            surface.stroke(new Line2D.Double(link.tail(), neck), color, thickness);
            Path2D arrowhead = new Path2D.Double();
            arrowhead.moveTo(head.getX(), head.getY());
            arrowhead.lineTo(neck.getX() + backY / 2, neck.getY() - backX / 2);
            arrowhead.lineTo(neck.getX() - backY / 2, neck.getY() + backX / 2);
            arrowhead.closePath();
            surface.fill(arrowhead, color);
        } else {
            surface.stroke(new Line2D.Double(link.tail(), head), color, thickness);
        }
    }

    /** A weight stands a little short of the middle, clear of the arrowhead; or further along, if that is taken. */
    private static void drawWeight(Surface surface, Link link, List<Rectangle2D> taken) {
        String text = Texts.rounded(link.weight(), 2);
        TextStyle style = new TextStyle(12, link.bold(), link.bold() ? VertexStyle.BOLD_INK : VertexStyle.FAINT_INK);
        double width = style.widthOf(text) + 8;
        List<Rectangle2D> spots = Stream.of(0.42, 0.58, 0.28, 0.7, 0.16)
                .<Rectangle2D>map(share -> new Rectangle2D.Double(
                        (1 - share) * link.tail().getX() + share * link.head().getX() - width / 2,
                        (1 - share) * link.tail().getY() + share * link.head().getY() - 9,
                        width,
                        18))
                .toList();
        Rectangle2D spot = spots.stream()
                .filter(each ->
                        taken.size() > MOST_LABELS_KEPT_APART || taken.stream().noneMatch(each::intersects))
                .findFirst()
                .orElse(spots.get(0));
        taken.add(spot);
        surface.fill(new RoundRectangle2D.Double(spot.getX(), spot.getY(), width, 18, 12, 12), Color.WHITE);
        surface.text(text, spot.getCenterX(), spot.getCenterY() + 4.5, style);
    }

    private static void drawVertex(Surface surface, StyledVertex vertex, Rectangle2D box) {
        VertexStyle style = vertex.style();
        boolean strong = style.emphasis() == Emphasis.STRONG;
        boolean faint = style.emphasis() == Emphasis.FAINT;
        RoundRectangle2D shape =
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), BOX_HEIGHT, 16, 16);
        surface.fill(shape, style.fill());
        surface.stroke(shape, faint ? VertexStyle.THIN : VertexStyle.INK, 1.5);
        double baseline = box.getY() + (style.note().isEmpty() ? 27 : 18);
        surface.text(label(vertex), box.getCenterX(), baseline, strong ? inWhite(NAME) : NAME);
        if (!style.note().isEmpty()) {
            TextStyle note = faint ? NOTE : BOLD_NOTE;
            surface.text(style.note(), box.getCenterX(), box.getY() + 36, strong ? inWhite(note) : note);
        }
    }

    private static TextStyle inWhite(TextStyle style) {
        return new TextStyle(style.size(), style.bold(), Color.WHITE);
    }

    private Rectangle2D boxOf(int vertex) {
        Point2D centre = centres.get(vertex);
        double boxWidth = boxWidth(drawing.vertices().get(vertex));
        double left = (width - extent.getWidth()) / 2 + centre.getX() - boxWidth / 2;
        return new Rectangle2D.Double(left, TOP + centre.getY() - BOX_HEIGHT / 2.0, boxWidth, BOX_HEIGHT);
    }

    private static double boxWidth(StyledVertex vertex) {
        double note = BOLD_NOTE.widthOf(vertex.style().note());
        return Math.max(BOX_HEIGHT, Math.max(NAME.widthOf(label(vertex)), note) + 16);
    }

    private static String label(StyledVertex vertex) {
        return Texts.shortened(Texts.inert(vertex.name()), LONGEST_NAME);
    }
}
