import java.util.List;
import karst.graph.Graph;
import karst.graph.Vertex;

/** The cheapest paths from one vertex of a graph, where an edge costs the distance between its ends. */
public class Dijkstra {

    /** Searches the graph. */
    public Dijkstra(Graph graph, Vertex start) {
        throw new UnsupportedOperationException("write the search");
    }

    /** Returns the cost of the cheapest path to a vertex, or infinity if there is none. */
    public double costTo(Vertex end) {
        throw new UnsupportedOperationException("write costTo");
    }

    /** Returns the vertices of that path, from the start to the end, or an empty list if there is none. */
    public List<Vertex> pathTo(Vertex end) {
        throw new UnsupportedOperationException("write pathTo");
    }
}
