import karst.graph.GraphRange;
import karst.graph.GraphSearch;

/** Finds every number that can be made from 1 for a cost of at most 4, by adding one and doubling. */
public final class DoublingRange {
    private DoublingRange() {}

    public static void main(String[] args) {
        GraphRange<Long> range = GraphSearch.reachableFrom(1L, 4, (number, edge) -> {
            edge.accept(number + 1, 1);
            edge.accept(number * 2, 1.5);
        });
        System.out.println(range.nodes());
        System.out.println(range.costTo(4L) + " and " + range.costTo(7L));
        System.out.println(range.routeTo(8L));
    }
}
