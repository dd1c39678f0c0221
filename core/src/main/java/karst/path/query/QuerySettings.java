package karst.path.query;

import karst.memory.MemoryBudget;
import karst.path.cost.Costs;
import karst.path.cost.MoverCosts;
import karst.path.grid.ClearanceView;
import karst.path.grid.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * What all the queries of one finder have in common.
 *
 * @param nearest whether the nearest cell will do, when no goal can be reached
 * @param mostBytes what one search may take, however much the budget has left
 */
public record QuerySettings(
        NavigationCache cache,
        @Nullable Costs costs,
        boolean nearest,
        boolean smoothing,
        MemoryBudget memory,
        long mostBytes,
        BarredRegionCache barredRegions) {

    ClearanceView ground() {
        return cache.ground();
    }

    public Neighborhood moves() {
        return cache.moves();
    }

    /** Returns the costs as the mover pays them, for one thread to use; or null on plain ground. */
    @Nullable
    public MoverCosts newMoverCosts() {
        return costs == null ? null : new MoverCosts(costs, ground().maze(), ground().moverSize());
    }

    /** Tells whether the costs may change at any time, unannounced. */
    boolean hasComputedCosts() {
        return costs != null && costs.isComputed();
    }

    /** Returns a number that grows with every edit of the maze or of stored costs. */
    long version() {
        return ground().version() + (costs == null ? 0 : costs.version());
    }
}
