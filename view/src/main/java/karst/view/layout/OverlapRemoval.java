package karst.view.layout;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;

/** Nudges vertices, in place, until none covers another or sits on an edge that is not its own, as far as it can. */
public final class OverlapRemoval {
    private static final int ROUNDS = 60;

    /** Keeping vertices off edges compares each with each, so a graph with more such pairs than this goes without. */
    private static final long MOST_PAIRS = 1_000_000;

    private final List<Point2D> points;
    private final double apart;

    /** Takes the points, and how far apart any two should be. */
    public OverlapRemoval(List<Point2D> points, double apart) {
        this.points = points;
        this.apart = apart;
    }

    /** Takes the edges to keep clear of, each as the numbers of its ends. */
    public void make(List<int[]> edges) {
        List<int[]> avoided = (long) edges.size() * points.size() <= MOST_PAIRS ? edges : List.of();
        boolean moved = true;
        for (int round = 0; moved && round < ROUNDS; round++) {
            moved = false;
            for (int[] edge : avoided) {
                moved |= clear(edge[0], edge[1]);
            }
            for (int a = 0; a < points.size(); a++) {
                for (int b = 0; b < a; b++) {
                    moved |= part(points.get(a), points.get(b));
                }
            }
        }
    }

    private boolean part(Point2D a, Point2D b) {
        double distance = a.distance(b);
        if (distance >= 0.99 * apart) {
            return false;
        }
        double across = distance == 0 ? 1 : (a.getX() - b.getX()) / distance;
        double down = distance == 0 ? 0 : (a.getY() - b.getY()) / distance;
        shift(a, across, down, (apart - distance) / 2);
        shift(b, across, down, (distance - apart) / 2);
        return true;
    }

    private boolean clear(int from, int to) {
        Line2D edge = new Line2D.Double(points.get(from), points.get(to));
        double length = edge.getP1().distance(edge.getP2());
        boolean moved = false;
        for (int vertex = 0; vertex < points.size() && length > 0; vertex++) {
            Point2D point = points.get(vertex);
            double shortfall = 0.42 * apart - edge.ptSegDist(point);
            if (vertex != from && vertex != to && shortfall > 1) {
                double side = edge.relativeCCW(point) < 0 ? -1 : 1;
                double across = side * (edge.getY2() - edge.getY1()) / length;
                double down = side * (edge.getX1() - edge.getX2()) / length;
                shift(point, across, down, shortfall / 2);
                shift(points.get(from), across, down, -shortfall / 4);
                shift(points.get(to), across, down, -shortfall / 4);
                moved = true;
            }
        }
        return moved;
    }

    private static void shift(Point2D point, double across, double down, double distance) {
        point.setLocation(point.getX() + across * distance, point.getY() + down * distance);
    }
}
