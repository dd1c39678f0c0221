package karst.view.layout;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.graph.Graph;
import karst.graph.Vertex;

/** Places a graph's vertices: at their given positions, if each has one of its own, or else by a stress layout. */
public final class GraphLayout {
    private static final double LONGEST_SIDE = 5_000;

    /** The exact stress layout is quadratic, so a larger graph gets a rough one. */
    private static final int MOST_EXACT_VERTICES = 2_000;

    /** How near two vertices may be, as a share of a short edge. */
    private static final double SEPARATION = 0.9;

    private final int vertexCount;
    private final List<int[]> edges;
    private final List<Point2D> given;

    /** Takes each edge as the numbers of its ends, and the positions of those vertices that have one, in order. */
    public GraphLayout(int vertexCount, List<int[]> edges, List<Point2D> given) {
        this.vertexCount = vertexCount;
        this.edges = edges;
        this.given = given;
    }

    /** Returns a new point for each vertex, at no particular scale. */
    public List<Point2D> points() {
        if (new HashSet<>(given).size() == vertexCount) {
            return given.stream().map(point -> (Point2D) point.clone()).toList();
        }
        return vertexCount <= MOST_EXACT_VERTICES ? StressLayout.of(neighbors()) : byComponent();
    }

    /** Returns each vertex's pixel, from the top left of them all, with the shorter edges about so many long. */
    public List<Point2D> pixels(double edgePixels) {
        List<Point2D> points = points();
        Rectangle2D extent = ShelfPacking.extentOf(points);
        double side = Math.max(extent.getWidth(), extent.getHeight());
        double longest = Math.min(LONGEST_SIDE, edgePixels * (vertexCount + 2));
        moveToOrigin(points, side < 1e-150 ? 0 : Math.min(edgePixels / shortEdge(points, side), longest / side));
        new OverlapRemoval(points, SEPARATION * edgePixels).make(edges);
        moveToOrigin(points, 1);
        return points;
    }

    /** Lays out each connected component roughly, and packs them side by side. */
    private List<Point2D> byComponent() {
        List<List<Integer>> neighbors = neighbors();
        Point2D[] points = new Point2D[vertexCount];
        int[] placeInPart = new int[vertexCount];
        List<List<Point2D>> parts = new ArrayList<>();
        for (List<Integer> members : components()) {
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

    private List<List<Integer>> components() {
        Graph graph = new Graph();
        // A vertex's x holds its number.
        IntStream.range(0, vertexCount).forEach(number -> graph.addVertex(new Vertex(number, 0)));
        List<Vertex> vertices = graph.getVertices();
        edges.forEach(edge -> graph.addBiEdge(vertices.get(edge[0]), vertices.get(edge[1]), 1));
        return graph.components().stream()
                .map(component -> component.stream().map(Vertex::getX).toList())
                .toList();
    }

    private List<List<Integer>> neighbors() {
        List<List<Integer>> neighbors = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(vertexCount)
                .toList();
        for (int[] edge : edges) {
            neighbors.get(edge[0]).add(edge[1]);
            neighbors.get(edge[1]).add(edge[0]);
        }
        return neighbors;
    }

    /** Returns the length that a tenth of the edges fall short of, so that one tiny edge cannot blow up the picture. */
    private double shortEdge(List<Point2D> points, double fallback) {
        double[] lengths = edges.stream()
                .mapToDouble(edge -> points.get(edge[0]).distance(points.get(edge[1])))
                .filter(length -> length > 0)
                .sorted()
                .toArray();
        return lengths.length == 0 ? fallback : lengths[lengths.length / 10];
    }

    /** Moves the points' top left to the origin, and scales them about it. */
    private static void moveToOrigin(List<Point2D> points, double scale) {
        Rectangle2D extent = ShelfPacking.extentOf(points);
        points.forEach(point ->
                point.setLocation((point.getX() - extent.getX()) * scale, (point.getY() - extent.getY()) * scale));
    }
}
