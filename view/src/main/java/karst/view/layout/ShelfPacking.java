package karst.view.layout;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sets layouts side by side, in rows and the tallest first, so that together they fill about a square. */
public final class ShelfPacking {
    private static final double GAP = 2;

    private ShelfPacking() {}

    /** Moves the points of each layout, in place. None may be empty. */
    public static void pack(List<List<Point2D>> layouts) {
        record Part(List<Point2D> points, Rectangle2D extent) {}
        List<Part> parts = new ArrayList<>();
        double area = 0;
        for (List<Point2D> points : layouts) {
            Rectangle2D extent = extentOf(points);
            parts.add(new Part(points, extent));
            area += (extent.getWidth() + GAP) * (extent.getHeight() + GAP);
        }
        parts.sort(Comparator.comparingDouble(part -> -part.extent().getHeight()));
        double left = 0;
        double top = 0;
        double bottom = 0;
        for (Part part : parts) {
            if (left > 0 && left + part.extent().getWidth() > Math.sqrt(area)) {
                left = 0;
                top = bottom + GAP;
            }
            for (Point2D point : part.points()) {
                point.setLocation(
                        point.getX() - part.extent().getX() + left,
                        point.getY() - part.extent().getY() + top);
            }
            left += part.extent().getWidth() + GAP;
            bottom = Math.max(bottom, top + part.extent().getHeight());
        }
    }

    /** Returns the smallest rectangle round one point or more. */
    public static Rectangle2D extentOf(List<Point2D> points) {
        Rectangle2D extent =
                new Rectangle2D.Double(points.get(0).getX(), points.get(0).getY(), 0, 0);
        points.forEach(extent::add);
        return extent;
    }
}
