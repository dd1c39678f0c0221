import karst.graph.GraphRoute;
import karst.graph.GraphSearch;

/** Searches an infinite graph: the cheapest way from 1 to 100 by adding one and doubling. */
public final class Doubling {
    private Doubling() {}

    public static void main(String[] args) {
        GraphSearch<Long> search = GraphSearch.between(1L, 100L, (number, edge) -> {
            edge.accept(number + 1, 1); // a neighbour, and the weight of the edge to it
            edge.accept(number * 2, 1.5);
        });
        GraphRoute<Long> route = search.finish();
        System.out.println(route);
    }
}
