package karst.path;

import java.util.Objects;
import karst.memory.MemoryBudget;
import karst.path.cost.Costs;
import org.jspecify.annotations.Nullable;

/**
 * Who moves, and what answer is wanted. Immutable: each method gives new options, and all of them combine.
 *
 * <pre>{@code
 * PathOptions tank = PathOptions.DEFAULT.withMoverSize(2).withCosts(terrain).withNearest(true).withSmoothing(true);
 * PathFinder finder = PathFinder.on(map, Moves.EIGHT, tank);
 * }</pre>
 *
 * <p>Any thread may use them, and every method takes constant time.
 */
public final class PathOptions {
    /** A mover of one cell, for whom all open ground costs 1, and who wants the goal or nothing. */
    public static final PathOptions DEFAULT = new PathOptions(1, null, false, false, MemoryBudget.DEFAULT);

    /** The side of the largest mover. */
    public static final int LARGEST_MOVER = 64;

    private final int moverSize;
    private final @Nullable Costs costs;
    private final boolean nearest;
    private final boolean smoothing;
    private final MemoryBudget memory;

    private PathOptions(int moverSize, @Nullable Costs costs, boolean nearest, boolean smoothing, MemoryBudget memory) {
        this.moverSize = moverSize;
        this.costs = costs;
        this.nearest = nearest;
        this.smoothing = smoothing;
        this.memory = memory;
    }

    /**
     * Makes the mover a square of so many cells a side, all of which must be open wherever it goes. Its cell, in every
     * query and route, is its north-west corner, and it pays the dearest cell that it covers.
     *
     * @throws IllegalArgumentException if the size is not from 1 to {@link #LARGEST_MOVER}
     */
    public PathOptions withMoverSize(int size) {
        if (size < 1 || size > LARGEST_MOVER) {
            throw new IllegalArgumentException("mover size " + size + " is outside 1 to " + LARGEST_MOVER);
        }
        return new PathOptions(size, costs, nearest, smoothing, memory);
    }

    /** Asks for the cheapest route over a terrain, which must be as large as the maze. It is not copied. */
    public PathOptions withCosts(CostMap terrain) {
        return new PathOptions(moverSize, new StoredCosts(Objects.requireNonNull(terrain)), nearest, smoothing, memory);
    }

    /**
     * Asks for the cheapest route by costs that are computed, such as one mover's view of a shared terrain. Each query
     * asks afresh, about the open cells in each square of 32 x 32 that it enters (and for a large mover those
     * that it covers from there), on the thread that made the query.
     *
     * @param least a cost that no cell is below. The higher it is, the faster the search; a query that meets a lower
     *     cost, or one that a {@link CostMap} could not hold, throws an {@link IllegalArgumentException}
     * @throws IllegalArgumentException if the least is not from 0 to {@link CostMap#HIGHEST_COST}
     */
    public PathOptions withCosts(double least, CellCost terrain) {
        if (!(least >= 0 && least <= CostMap.HIGHEST_COST)) {
            throw new IllegalArgumentException("the least cost " + least + " is outside 0 to " + CostMap.HIGHEST_COST);
        }
        Costs computed = new ComputedCosts(least, Objects.requireNonNull(terrain));
        return new PathOptions(moverSize, computed, nearest, smoothing, memory);
    }

    /**
     * Says whether to settle for the nearest cell when no goal can be reached, with the status {@link
     * Route.Status#PARTIAL}. Nearest is measured as over open ground, and ties go to the cheaper route. A flow field
     * then leads there too.
     */
    public PathOptions withNearest(boolean settle) {
        return new PathOptions(moverSize, costs, settle, smoothing, memory);
    }

    /**
     * Says whether to straighten each route into lines at any angle. The mover's whole square stays clear of the walls
     * along every line, and no line is taken that costs more than the steps that it replaces.
     */
    public PathOptions withSmoothing(boolean smooth) {
        return new PathOptions(moverSize, costs, nearest, smooth, memory);
    }

    /**
     * Sets the memory that searches may take, together with all others that are given the same budget. A search that
     * needs more ends in {@link Route.Status#GAVE_UP}, and a flow field is refused. Without this, they share {@link
     * MemoryBudget#DEFAULT}.
     */
    public PathOptions withMemory(MemoryBudget budget) {
        return new PathOptions(moverSize, costs, nearest, smoothing, Objects.requireNonNull(budget));
    }

    MemoryBudget memory() {
        return memory;
    }

    /** Returns the side of the mover's square. */
    int moverSize() {
        return moverSize;
    }

    /** Tells whether the nearest cell will do, when no goal can be reached. */
    boolean nearest() {
        return nearest;
    }

    /** Tells whether routes are straightened. */
    boolean smoothing() {
        return smoothing;
    }

    /** Tells whether other options ask for the same, with the very same source of costs and budget. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathOptions options
                && moverSize == options.moverSize
                && Objects.equals(costs, options.costs)
                && nearest == options.nearest
                && smoothing == options.smoothing
                && memory.equals(options.memory);
    }

    @Override
    public int hashCode() {
        return Objects.hash(moverSize, costs, nearest, smoothing, memory);
    }

    /** Returns text such as {@code mover size 2, costs, nearest}. */
    @Override
    public String toString() {
        return "mover size " + moverSize + (costs != null ? ", costs" : "") + (nearest ? ", nearest" : "")
                + (smoothing ? ", smoothing" : "");
    }

    @Nullable
    Costs costs() {
        return costs;
    }
}
