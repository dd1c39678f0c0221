package karst.app.graph;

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
import java.util.stream.Stream;
import karst.app.graph.Finding.Mark;
import karst.app.graph.Look.Tone;
import karst.formats.EdgeList.Edge;
import karst.text.Texts;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.TextStyle;

/** A graph with names on its vertices, weights on its edges, and what was found in it in bold. */
final class GraphPicture implements Picture {
    static final int MOST_VERTICES = 2_000;

    private static final int LONGEST_NAME = 24;
    private static final int BOX_HEIGHT = 44;
    private static final int TOP = 130;
    private static final int BOTTOM = 48;
    private static final int ARROWHEAD = 13;
    private static final int MOST_LABELS_KEPT_APART = 5_000;

    /** How far each of two opposite edges keeps to its own side. */
    private static final int LANE = 12;

    private static final TextStyle HEADING = new TextStyle(18, true, Look.INK);
    private static final TextStyle NOTE = new TextStyle(13, false, Look.FAINT_INK);
    private static final TextStyle NAME = new TextStyle(13, false, Look.INK);
    private static final TextStyle BOLD_NOTE = new TextStyle(14, true, Look.BOLD_INK);

    private final Network network;
    private final Finding finding;
    private final Layout layout;
    private final int width;

    GraphPicture(Network network, Finding finding) {
        this.network = network;
        this.finding = finding;
        double widestBox =
                network.names().stream().mapToDouble(this::boxWidth).max().orElse(0);
        double heading = Math.max(NOTE.widthOf(finding.key()), HEADING.widthOf(finding.title()));
        this.layout = new Layout(network, widestBox + 70);
        this.width = (int) Math.max(layout.width() + widestBox, heading) + 48;
    }

    static void drawHeading(Surface surface, String title, String key, int pageWidth) {
        surface.text(title, pageWidth / 2.0, 32, HEADING);
        surface.text(key, pageWidth / 2.0, 54, NOTE);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return TOP + (int) layout.height() + BOTTOM;
    }

    @Override
    public String title() {
        return finding.title();
    }

    @Override
    public void drawOn(Surface surface) {
        drawHeading(surface, title(), finding.key(), width);
        List<Edge> edges = network.distinctEdges();
        Set<List<String>> ends =
                edges.stream().map(edge -> List.of(edge.from(), edge.to())).collect(Collectors.toSet());
        List<Link> links = edges.stream()
                .map(edge -> link(edge, ends.contains(List.of(edge.to(), edge.from()))))
                .toList();
        links.stream().filter(link -> !link.bold()).forEach(link -> drawLine(surface, link));
        links.stream().filter(Link::bold).forEach(link -> drawLine(surface, link));
        List<Rectangle2D> taken =
                new ArrayList<>(network.names().stream().map(this::boxOf).toList());
        links.forEach(link -> drawWeight(surface, link, taken));
        network.names().forEach(name -> drawVertex(surface, name));
    }

    /** An edge as drawn, from box to box. A loop is a line of no length, at the top of its ring. */
    private record Link(Point2D tail, Point2D head, double weight, boolean bold, boolean arrow) {}

    private Link link(Edge edge, boolean hasOpposite) {
        Mark mark = finding.markOf(edge);
        boolean backward = mark == Mark.BACKWARD;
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
        boolean arrow = network.isDirected() || backward || mark == Mark.FORWARD;
        return new Link(
                exit(from, aside, across, down),
                exit(to, aside, -across, -down),
                edge.weight(),
                mark != Mark.NONE,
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
        Color color = link.bold() ? Look.BOLD : Look.THIN;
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
        TextStyle style = new TextStyle(12, link.bold(), link.bold() ? Look.BOLD_INK : Look.FAINT_INK);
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

    private void drawVertex(Surface surface, String name) {
        Rectangle2D box = boxOf(name);
        Look look = finding.lookOf(name);
        boolean strong = look.tone() == Tone.STRONG;
        boolean faint = look.tone() == Tone.FAINT;
        RoundRectangle2D shape =
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), BOX_HEIGHT, 16, 16);
        surface.fill(shape, look.fill());
        surface.stroke(shape, faint ? Look.THIN : Look.INK, 1.5);
        double baseline = box.getY() + (look.note().isEmpty() ? 27 : 18);
        surface.text(label(name), box.getCenterX(), baseline, strong ? inWhite(NAME) : NAME);
        if (!look.note().isEmpty()) {
            TextStyle style = faint ? NOTE : BOLD_NOTE;
            surface.text(look.note(), box.getCenterX(), box.getY() + 36, strong ? inWhite(style) : style);
        }
    }

    private static TextStyle inWhite(TextStyle style) {
        return new TextStyle(style.size(), style.bold(), Color.WHITE);
    }

    private Rectangle2D boxOf(String name) {
        Point2D centre = layout.pointOf(name);
        double left = (width() - layout.width()) / 2 + centre.getX() - boxWidth(name) / 2;
        return new Rectangle2D.Double(left, TOP + centre.getY() - BOX_HEIGHT / 2.0, boxWidth(name), BOX_HEIGHT);
    }

    private double boxWidth(String name) {
        double note = BOLD_NOTE.widthOf(finding.lookOf(name).note());
        return Math.max(BOX_HEIGHT, Math.max(NAME.widthOf(label(name)), note) + 16);
    }

    private static String label(String name) {
        return Texts.shortened(Texts.inert(name), LONGEST_NAME);
    }
}
