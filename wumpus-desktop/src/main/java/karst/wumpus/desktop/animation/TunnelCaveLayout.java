package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import karst.view.layout.OverlapRemoval;
import karst.view.layout.StressLayout;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.ui.view.Dodecahedron;
import karst.wumpus.ui.view.VisibleCave;

/**
 * The layout of numbered rooms as a graph. It is made once for the whole cave, so that no room moves as more come to
 * light.
 *
 * @param cave the cave
 * @param middles each room's place
 * @param bounds the rectangle around them
 */
public record TunnelCaveLayout(TunnelCave cave, Map<Integer, Point2D> middles, Rectangle2D bounds)
        implements CaveLayout {
    private static final double TUNNEL_LENGTH = 1.9;
    private static final double ROOM_SPACING = 1.55;

    /** {@link OverlapRemoval} works to the nearest unit. */
    private static final double FINE = 100;

    /** Windows are wider than they are tall. */
    private static final double STRETCH = 1.3;

    static TunnelCaveLayout of(TunnelCave cave) {
        List<Integer> rooms = cave.rooms().boxed().toList();
        List<Point2D> points = Dodecahedron.is(cave)
                ? rooms.stream()
                        .<Point2D>map(room -> new Point2D.Double(Dodecahedron.xOf(room), Dodecahedron.yOf(room)))
                        .toList()
                : spread(cave, rooms);
        Rectangle2D extent =
                new Rectangle2D.Double(points.get(0).getX(), points.get(0).getY(), 0, 0);
        points.forEach(extent::add);
        Map<Integer, Point2D> middles = new HashMap<>();
        for (int index = 0; index < rooms.size(); index++) {
            Point2D point = points.get(index);
            middles.put(
                    rooms.get(index),
                    new Point2D.Double(
                            STRETCH * (point.getX() - extent.getX()) + 0.5, point.getY() - extent.getY() + 0.5));
        }
        return new TunnelCaveLayout(
                cave, middles, new Rectangle2D.Double(0, 0, STRETCH * extent.getWidth() + 1, extent.getHeight() + 1.3));
    }

    private static List<Point2D> spread(TunnelCave cave, List<Integer> rooms) {
        List<List<Integer>> neighbors = new ArrayList<>();
        rooms.forEach(room -> neighbors.add(new ArrayList<>()));
        List<int[]> edges = new ArrayList<>();
        for (int from = 0; from < rooms.size(); from++) {
            for (int exit : cave.exits(rooms.get(from))) {
                int to = Collections.binarySearch(rooms, exit);
                neighbors.get(from).add(to);
                neighbors.get(to).add(from);
                edges.add(new int[] {from, to});
            }
        }
        List<Point2D> points = StressLayout.of(neighbors);
        // Where every room is a few tunnels from every other, the layout is a small ball; the rooms need its area.
        double radius =
                points.stream().mapToDouble(points.get(0)::distance).max().orElse(1) / 2;
        scale(points, FINE * Math.max(TUNNEL_LENGTH, ROOM_SPACING * 0.6 * Math.sqrt(rooms.size()) / radius));
        new OverlapRemoval(points, FINE * ROOM_SPACING).make(edges.size() <= 4 * rooms.size() ? edges : List.of());
        scale(points, 1 / FINE);
        return points;
    }

    private static void scale(List<Point2D> points, double factor) {
        points.forEach(point -> point.setLocation(factor * point.getX(), factor * point.getY()));
    }

    @Override
    public Point2D middleOf(int room) {
        return Objects.requireNonNull(middles.get(room));
    }

    @Override
    public int placeAt(Point2D point, VisibleCave visible) {
        return cave.rooms()
                .filter(room -> point.distance(middleOf(room)) < 0.55 && visible.isOnMap(room))
                .findFirst()
                .orElse(Cave.NOWHERE);
    }

    @Override
    public Rectangle2D seenFrom(int room) {
        Rectangle2D seen = squareOf(room);
        cave.exits(room).forEach(exit -> seen.add(squareOf(exit)));
        return seen;
    }

    @Override
    public double tallestView() {
        return 11;
    }
}
