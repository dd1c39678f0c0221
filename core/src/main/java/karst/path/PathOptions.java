package karst.path;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import karst.memory.MemoryBudget;
import karst.path.cost.Costs;
import karst.path.cost.StepCosts;
import karst.path.step.MoverSize;
import org.jspecify.annotations.Nullable;

/**
 * Who moves, by what steps, and what answer is wanted. Immutable: each method gives new options. They all combine, but
 * for the few pairs that have no meaning, which {@link PathFinder#on} refuses by name.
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
    public static final PathOptions DEFAULT = new PathOptions(new Values());

    /** The side of the largest mover. */
    public static final int LARGEST_MOVER = 64;

    /** Never changed once it is here. */
    final Values values;

    /** The value of each option. */
    static final class Values {
        MoverSize moverSize = MoverSize.ONE_CELL;
        Corners corners = Corners.NEVER;
        boolean wrapsRows;
        boolean wrapsCols;

        @Nullable
        Links links;

        @Nullable
        Costs costs;

        @Nullable
        StepCosts stepCosts;

        boolean nearest;
        boolean smoothing;
        MemoryBudget memory = MemoryBudget.DEFAULT;

        private Values() {}

        private Values(Values original) {
            moverSize = original.moverSize;
            corners = original.corners;
            wrapsRows = original.wrapsRows;
            wrapsCols = original.wrapsCols;
            links = original.links;
            costs = original.costs;
            stepCosts = original.stepCosts;
            nearest = original.nearest;
            smoothing = original.smoothing;
            memory = original.memory;
        }

        private List<@Nullable Object> asList() {
            return Arrays.asList(
                    moverSize, corners, wrapsRows, wrapsCols, links, costs, stepCosts, nearest, smoothing, memory);
        }
    }

    private PathOptions(Values values) {
        this.values = values;
    }

    /**
     * Makes the mover a square of so many cells a side.
     *
     * @throws IllegalArgumentException if the size is not from 1 to {@link #LARGEST_MOVER}
     * @see #withMoverSize(int, int)
     */
    public PathOptions withMoverSize(int size) {
        return withMoverSize(size, size);
    }

    /**
     * Makes the mover a rectangle, which never turns, and all of whose cells must be open wherever it goes. Its cell,
     * in every query and route, is its north-west corner, and it pays the dearest cell that it covers. The grid must be
     * one of squares.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #LARGEST_MOVER}
     */
    public PathOptions withMoverSize(int width, int height) {
        MoverSize size = new MoverSize(width, height);
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_MOVER) {
            throw new IllegalArgumentException("mover size " + size + " is outside 1 to " + LARGEST_MOVER);
        }
        return with(changed -> changed.moverSize = size);
    }

    /** Says when a diagonal step may cut a corner. The moves must have diagonals. */
    public PathOptions withCorners(Corners corners) {
        return with(changed -> changed.corners = Objects.requireNonNull(corners, "corners"));
    }

    /**
     * Joins opposite edges of the maze, so that a step off one comes in at the other. Among hexes and diamonds, the
     * rows or columns that are shifted can be joined only if their number is even.
     *
     * @param rows whether the last row is next to the first
     * @param cols whether the last column is next to the first, as on a globe
     */
    public PathOptions withWrap(boolean rows, boolean cols) {
        return with(changed -> {
            changed.wrapsRows = rows;
            changed.wrapsCols = cols;
        });
    }

    /** Lets the mover take some links. They are not copied, so they can be changed while the finder lives. */
    public PathOptions withLinks(Links links) {
        return with(changed -> changed.links = Objects.requireNonNull(links, "links"));
    }

    /** Asks for the cheapest route over a terrain, which must be as large as the maze. It is not copied. */
    public PathOptions withCosts(CostMap terrain) {
        return with(changed -> changed.costs = new StoredCosts(Objects.requireNonNull(terrain)));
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
        return with(changed -> changed.costs = new ComputedCosts(checked(least), Objects.requireNonNull(terrain)));
    }

    /**
     * Gives each step a cost of its own, in place of its length. With terrain costs too, it is multiplied by that of
     * the cell entered. Each query asks afresh, on the thread that made it.
     *
     * @param least a cost that no step is below. The higher it is, the faster the search; a query that meets a lower
     *     cost, or one that a {@link CostMap} could not hold, throws an {@link IllegalArgumentException}
     * @throws IllegalArgumentException if the least is not from 0 to {@link CostMap#HIGHEST_COST}
     */
    public PathOptions withStepCosts(double least, StepCost steps) {
        return with(
                changed -> changed.stepCosts = new ComputedStepCosts(checked(least), Objects.requireNonNull(steps)));
    }

    /**
     * Says whether to settle for the nearest cell when no goal can be reached, with the status {@link
     * Route.Status#PARTIAL}. Nearest is measured as over open ground without links, and ties go to the cheaper route. A
     * flow field then leads there too.
     */
    public PathOptions withNearest(boolean settle) {
        return with(changed -> changed.nearest = settle);
    }

    /**
     * Says whether to straighten each route into lines at any angle. The whole mover stays clear of the walls along
     * every line, and no line is taken that costs more than the steps that it replaces. A link, and a step over a
     * joined edge, stay steps. It needs {@link Moves#FOUR} or {@link Moves#EIGHT}, and no step costs.
     */
    public PathOptions withSmoothing(boolean smooth) {
        return with(changed -> changed.smoothing = smooth);
    }

    /**
     * Sets the memory that searches may take, together with all others that are given the same budget. A search that
     * needs more ends in {@link Route.Status#GAVE_UP}, and a flow field is refused. Without this, they share {@link
     * MemoryBudget#DEFAULT}.
     */
    public PathOptions withMemory(MemoryBudget budget) {
        return with(changed -> changed.memory = Objects.requireNonNull(budget));
    }

    /** Returns how many columns the mover covers. */
    public int moverWidth() {
        return values.moverSize.width();
    }

    /** Returns how many rows the mover covers. */
    public int moverHeight() {
        return values.moverSize.height();
    }

    /** Returns when a diagonal step may cut a corner. */
    public Corners corners() {
        return values.corners;
    }

    /** Tells whether the last row is next to the first. */
    public boolean wrapsRows() {
        return values.wrapsRows;
    }

    /** Tells whether the last column is next to the first. */
    public boolean wrapsCols() {
        return values.wrapsCols;
    }

    /** Tells whether steps have costs of their own. */
    public boolean hasStepCosts() {
        return values.stepCosts != null;
    }

    /** Tells whether routes are straightened. */
    public boolean smooths() {
        return values.smoothing;
    }

    /** Tells whether other options ask for the same, with the very same links, sources of costs and budget. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathOptions options && values.asList().equals(options.values.asList());
    }

    @Override
    public int hashCode() {
        return values.asList().hashCode();
    }

    /** Returns text such as {@code mover size 2, costs, nearest}. */
    @Override
    public String toString() {
        return "mover size " + values.moverSize
                + (values.corners != Corners.NEVER ? ", corners " + values.corners : "")
                + (values.wrapsRows ? ", wrapped rows" : "")
                + (values.wrapsCols ? ", wrapped columns" : "")
                + (values.links != null ? ", links" : "")
                + (values.costs != null ? ", costs" : "")
                + (values.stepCosts != null ? ", step costs" : "")
                + (values.nearest ? ", nearest" : "")
                + (values.smoothing ? ", smoothing" : "");
    }

    private PathOptions with(Consumer<Values> change) {
        Values changed = new Values(values);
        change.accept(changed);
        return new PathOptions(changed);
    }

    private static double checked(double least) {
        if (!(least >= 0 && least <= CostMap.HIGHEST_COST)) {
            throw new IllegalArgumentException("the least cost " + least + " is outside 0 to " + CostMap.HIGHEST_COST);
        }
        return least;
    }
}
