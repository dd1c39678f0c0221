import karst.graph.Graph;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;

/** Runs Dijkstra's algorithm in both of its forms. */
public final class Ring {
    private Ring() {}

    public static void main(String[] args) {
        Vertex home = new Vertex(0, 0);
        Vertex well = new Vertex(3, 4);
        Vertex mill = new Vertex(6, 0);
        Graph graph = new Graph();
        graph.addBiEdge(home, well); // as long as the distance: 5
        graph.addBiEdge(well, mill);
        graph.addUniEdge(mill, home, 2.5);

        graph.shortestPath(home); // leaves the answer on the vertices
        System.out.println(mill);

        ShortestPaths fromMill = graph.shortestPathsFrom(mill); // changes none of them
        System.out.println(fromMill.costTo(home));
    }
}
