package karst.path.query;

import java.util.function.Supplier;
import karst.memory.MemoryBudget;
import karst.path.cost.Costs;
import karst.path.cost.StepCosts;
import karst.path.grid.ClearanceView;
import karst.path.grid.StepGraph;
import karst.path.step.LinkTable;
import org.jspecify.annotations.Nullable;

/**
 * What all the queries of one finder have in common.
 *
 * @param links gives the links as they are now, as the very same table until they change
 * @param nearest whether the nearest cell will do, when no goal can be reached
 * @param mostBytes what one search may take, however much the budget has left
 */
public record QuerySettings(
        NavigationCache cache,
        @Nullable Costs costs,
        @Nullable StepCosts stepCosts,
        Supplier<LinkTable> links,
        boolean nearest,
        boolean smoothing,
        MemoryBudget memory,
        long mostBytes,
        TerrainCache terrain) {
    public ClearanceView ground() {
        return cache.ground();
    }

    /** Returns the graph that the mover searches, for one thread to use. */
    public StepGraph newGraph() {
        return new StepGraph(ground(), costs, stepCosts, links);
    }
}
