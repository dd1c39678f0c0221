import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import karst.graph.Graph;
import karst.graph.Vertex;

/** The cheapest paths from one vertex of a graph, where an edge costs the distance between its ends. */
public class Dijkstra {
    private final Map<Vertex, Double> costs = new HashMap<>();
    private final Map<Vertex, Vertex> parents = new HashMap<>();

    private record Entry(Vertex vertex, double cost) {}

    /** Searches the graph, in O(E log E) time. */
    public Dijkstra(Graph graph, Vertex start) {
        if (!graph.inGraph(start)) {
            throw new IllegalArgumentException("the start is not in the graph");
        }
        Queue<Entry> queue = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
        costs.put(start, 0.0);
        queue.add(new Entry(start, 0));
        while (!queue.isEmpty()) {
            Entry entry = queue.remove();
            Vertex vertex = entry.vertex();
            if (entry.cost() > costTo(vertex)) {
                continue; // A cheaper way was found after this entry was queued.
            }
            for (Vertex neighbor : vertex.getNeighbors()) {
                double cost = entry.cost() + vertex.distance(neighbor);
                if (cost < costTo(neighbor)) {
                    costs.put(neighbor, cost);
                    parents.put(neighbor, vertex);
                    queue.add(new Entry(neighbor, cost));
                }
            }
        }
    }

    /** Returns the cost of the cheapest path to a vertex, or infinity if there is none. */
    public double costTo(Vertex end) {
        return costs.getOrDefault(end, Double.POSITIVE_INFINITY);
    }

    /** Returns the vertices of that path, from the start to the end, or an empty list if there is none. */
    public List<Vertex> pathTo(Vertex end) {
        List<Vertex> path = new ArrayList<>();
        if (costs.containsKey(end)) {
            for (Vertex vertex = end; vertex != null; vertex = parents.get(vertex)) {
                path.add(vertex);
            }
        }
        Collections.reverse(path);
        return path;
    }
}
