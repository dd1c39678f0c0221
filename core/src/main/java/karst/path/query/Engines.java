package karst.path.query;

import karst.path.grid.SearchAlgorithm;
import karst.path.grid.StepGraph;
import karst.path.jps.JumpPointSearch;
import karst.path.jps.LazyOccupancySearch;
import karst.path.weighted.WeightedSearch;
import karst.path.weighted.WeightedSearch.Order;

/** Chooses the search algorithm of a {@link Query}. */
public final class Engines {
    private Engines() {}

    /** Returns a query that gets its answers in the quickest way. */
    public static Query fastest(QuerySettings settings) {
        return new Query(settings, graph -> fastest(settings, graph), true);
    }

    /** Returns a query by plain jump point search, which must suit the settings. */
    public static Query jumping(QuerySettings settings) {
        return new Query(settings, graph -> new JumpPointSearch(graph, settings.cache()::tiles), false);
    }

    /** Returns a query that expands cell by cell, in some order. */
    public static Query cellByCell(QuerySettings settings, Order order) {
        return new Query(settings, graph -> new WeightedSearch(graph, order), false);
    }

    private static SearchAlgorithm fastest(QuerySettings settings, StepGraph graph) {
        if (JumpPointSearch.suits(graph)) {
            return new LazyOccupancySearch(graph, new JumpPointSearch(graph, settings.cache()::tiles));
        }
        return graph.moves().isSquare() && !graph.hasComputedCosts()
                ? new FastestSearch(settings, graph)
                : new WeightedSearch(graph, Order.FASTEST);
    }
}
