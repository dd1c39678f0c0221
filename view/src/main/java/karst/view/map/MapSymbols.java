package karst.view.map;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import karst.maze.Area;
import karst.maze.Cell;
import karst.view.Surface;
import karst.view.TextStyle;

/** Draws the symbols that every picture of a map has, with their key: joined edges, occupied cells and links. */
final class MapSymbols {
    private static final Color LINK = new Color(0x7B3FC4);
    private static final Color EDGE = new Color(0x0E8A83);
    private static final Color OCCUPIED = new Color(0x5B5670);
    private static final TextStyle LABEL = new TextStyle(12, false, MapPicture.INK);
    private static final int KEY_HEIGHT = 30;
    private static final int SAMPLE_WIDTH = 48;
    private static final int GAP = 8;
    private static final double LINE = 2.2;
    private static final double EDGE_DISTANCE = 4;

    private final MoverMap map;
    private final List<KeyEntry> key = new ArrayList<>();

    /** The sample is drawn in a box. */
    private record KeyEntry(String label, int sampleWidth, BiConsumer<Surface, Rectangle2D> sample) {
        double width() {
            return sampleWidth + LABEL.widthOf(label) + 4 * GAP;
        }
    }

    MapSymbols(MoverMap map) {
        this.map = map;
        if (!map.occupied().isEmpty()) {
            key.add(new KeyEntry(
                    "occupied",
                    16,
                    (surface, box) ->
                            drawOccupied(surface, new Point2D.Double(box.getCenterX(), box.getCenterY()), 8)));
        }
        if (!map.topology().links().isEmpty()) {
            key.add(new KeyEntry(
                    "link",
                    SAMPLE_WIDTH,
                    (surface, box) -> new LinkArcs(surface, box, Color.WHITE)
                            .draw(
                                    new Point2D.Double(box.getMinX() + 4, box.getCenterY() + 2),
                                    new Point2D.Double(box.getMaxX() - 1, box.getCenterY() + 2),
                                    0,
                                    LINK,
                                    LINE)));
        }
        if (map.topology().wrap().joinsAny()) {
            key.add(new KeyEntry(
                    "joined edges",
                    SAMPLE_WIDTH / 2,
                    (surface, box) ->
                            drawEdge(surface, box.getMinX(), box.getCenterY(), box.getMaxX(), box.getCenterY())));
        }
    }

    int keyWidth() {
        return (int) key.stream().mapToDouble(KeyEntry::width).sum();
    }

    int keyHeight() {
        return key.isEmpty() ? 0 : KEY_HEIGHT;
    }

    void drawKey(Surface surface, double middle, double top) {
        double left = middle - keyWidth() / 2.0 + 1.5 * GAP;
        for (KeyEntry entry : key) {
            entry.sample().accept(surface, new Rectangle2D.Double(left, top + 10, entry.sampleWidth(), 24));
            surface.text(
                    entry.label(),
                    left + entry.sampleWidth() + GAP + LABEL.widthOf(entry.label()) / 2.0,
                    top + 26,
                    LABEL);
            left += entry.width();
        }
    }

    /** Leaves out the links that a route takes, which are drawn with it. */
    void drawOn(Surface surface, MapFrame frame, List<DrawnLink> taken) {
        drawEdges(surface, frame);
        Viewport viewport = frame.viewport();
        for (Cell cell : map.occupied()) {
            if (Areas.contains(frame.shown(), cell)) {
                drawOccupied(surface, viewport.middleOf(cell), Math.max(3, 0.36 * viewport.scale()));
            }
        }
        LinkArcs arcs = new LinkArcs(surface, frame.bounds(), Color.WHITE);
        for (DrawnLink link : map.topology().links().keySet()) {
            if (!taken.contains(link)) {
                arcs.draw(
                        viewport.middleOf(link.from()),
                        viewport.middleOf(link.to()),
                        0.2 * viewport.scale(),
                        LINK,
                        LINE);
            }
        }
    }

    private void drawEdges(Surface surface, MapFrame frame) {
        WrapAround wrap = map.topology().wrap();
        Area shown = frame.shown();
        Rectangle2D box = frame.bounds();
        if (wrap.rows() > 0 && shown.top() == 0) {
            drawEdge(
                    surface,
                    box.getMinX(),
                    box.getMinY() - EDGE_DISTANCE,
                    box.getMaxX(),
                    box.getMinY() - EDGE_DISTANCE);
        }
        if (shown.bottom() == wrap.rows() - 1) {
            drawEdge(
                    surface,
                    box.getMinX(),
                    box.getMaxY() + EDGE_DISTANCE,
                    box.getMaxX(),
                    box.getMaxY() + EDGE_DISTANCE);
        }
        if (wrap.cols() > 0 && shown.left() == 0) {
            drawEdge(
                    surface,
                    box.getMinX() - EDGE_DISTANCE,
                    box.getMinY(),
                    box.getMinX() - EDGE_DISTANCE,
                    box.getMaxY());
        }
        if (shown.right() == wrap.cols() - 1) {
            drawEdge(
                    surface,
                    box.getMaxX() + EDGE_DISTANCE,
                    box.getMinY(),
                    box.getMaxX() + EDGE_DISTANCE,
                    box.getMaxY());
        }
    }

    private static void drawEdge(Surface surface, double fromX, double fromY, double toX, double toY) {
        surface.strokeDashed(new Line2D.Double(fromX, fromY, toX, toY), EDGE, 3, 0.1, 6);
    }

    private static void drawOccupied(Surface surface, Point2D middle, double radius) {
        double x = middle.getX();
        double y = middle.getY();
        double arm = 0.38 * radius;
        Ellipse2D disc = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        Path2D cross = new Path2D.Double(new Line2D.Double(x - arm, y - arm, x + arm, y + arm));
        cross.append(new Line2D.Double(x - arm, y + arm, x + arm, y - arm), false);
        surface.fill(disc, OCCUPIED);
        surface.stroke(disc, Color.WHITE, 1);
        surface.stroke(cross, Color.WHITE, radius / 5);
    }
}
