package karst.app.graph;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.graph.Vertex;
import karst.view.layout.OverlapRemoval;
import karst.view.layout.ShelfPacking;
import karst.view.layout.StressLayout;

/** Where each vertex goes in a picture: as the file says, if it gives each a place of its own, or else as fits best. */
final class Layout {
    private static final double LONGEST_SIDE = 5_000;

    /** How near two vertices may be, as a share of a short edge. */
    private static final double ELBOWROOM = 0.9;

    private final Network network;
    private final List<Point2D> points;
    private final Rectangle2D extent;

    /** Lays out a graph so that its shorter edges are about so many pixels long. */
    Layout(Network network, double edgePixels) {
        EdgeList list = network.list();
        this.network = network;
        points = pointsOf(network);
        enlarge(list, edgePixels);
        List<int[]> edges = list.edges().stream()
                .map(edge -> new int[] {numberOf(edge.from()), numberOf(edge.to())})
                .toList();
        new OverlapRemoval(points, ELBOWROOM * edgePixels).make(edges);
        extent = ShelfPacking.extentOf(points);
    }

    /** Returns a new point for each vertex, at no particular scale. */
    static List<Point2D> pointsOf(Network network) {
        List<Point2D> given = network.names().stream()
                .flatMap(name -> network.list().positionOf(name).stream())
                .<Point2D>map(position -> new Point2D.Double(position.x(), position.y()))
                .distinct()
                .toList();
        if (given.size() == network.names().size()) {
            return given;
        }
        return network.names().size() <= GraphPicture.MOST_VERTICES
                ? StressLayout.of(neighborsIn(network))
                : partByPart(network);
    }

    private static List<Point2D> partByPart(Network network) {
        List<List<Integer>> neighbors = neighborsIn(network);
        Point2D[] points = new Point2D[neighbors.size()];
        int[] placeInPart = new int[neighbors.size()];
        List<List<Point2D>> parts = new ArrayList<>();
        for (List<Vertex> component : network.graph().components()) {
            List<Integer> members = component.stream()
                    .map(network::nameOf)
                    .map(network::numberOf)
                    .toList();
            IntStream.range(0, members.size()).forEach(place -> placeInPart[members.get(place)] = place);
            List<Point2D> part = StressLayout.roughly(members.stream()
                    .map(member -> neighbors.get(member).stream()
                            .map(other -> placeInPart[other])
                            .toList())
                    .toList());
            members.forEach(member -> points[member] = part.get(placeInPart[member]));
            parts.add(part);
        }
        ShelfPacking.pack(parts);
        return List.of(points);
    }

    /** Turns the points into pixels. */
    private void enlarge(EdgeList list, double edgePixels) {
        Rectangle2D before = ShelfPacking.extentOf(points);
        double side = Math.max(before.getWidth(), before.getHeight());
        double longest = Math.min(LONGEST_SIDE, edgePixels * (points.size() + 2));
        double scale = side < 1e-150 ? 0 : Math.min(edgePixels / shortEdgeIn(list, side), longest / side);
        points.forEach(point ->
                point.setLocation((point.getX() - before.getX()) * scale, (point.getY() - before.getY()) * scale));
    }

    private static List<List<Integer>> neighborsIn(Network network) {
        List<List<Integer>> neighbors = new ArrayList<>();
        network.names().forEach(name -> neighbors.add(new ArrayList<>()));
        for (Edge edge : network.list().edges()) {
            neighbors.get(network.numberOf(edge.from())).add(network.numberOf(edge.to()));
            neighbors.get(network.numberOf(edge.to())).add(network.numberOf(edge.from()));
        }
        return neighbors;
    }

    /** Returns the length that a tenth of the edges fall short of, so that one tiny edge cannot blow up the picture. */
    private double shortEdgeIn(EdgeList list, double fallback) {
        double[] lengths = list.edges().stream()
                .mapToDouble(edge -> points.get(numberOf(edge.from())).distance(points.get(numberOf(edge.to()))))
                .filter(length -> length > 0)
                .sorted()
                .toArray();
        return lengths.length == 0 ? fallback : lengths[lengths.length / 10];
    }

    double width() {
        return extent.getWidth();
    }

    double height() {
        return extent.getHeight();
    }

    /** Returns a vertex's place, in pixels from the top left of them all. */
    Point2D pointOf(String name) {
        Point2D point = points.get(numberOf(name));
        return new Point2D.Double(point.getX() - extent.getX(), point.getY() - extent.getY());
    }

    private int numberOf(String name) {
        return network.numberOf(name);
    }
}
