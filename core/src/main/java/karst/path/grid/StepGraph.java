package karst.path.grid;

import java.util.function.Supplier;
import karst.maze.Cell;
import karst.path.cost.Costs;
import karst.path.cost.MoverCosts;
import karst.path.cost.StepCosts;
import karst.path.step.GridLink;
import karst.path.step.GridMetric;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * The directed graph that a query searches: the cells where its mover fits, the steps of a {@link StepRule}, the links,
 * and what each costs.
 *
 * <p>It gives the edges plainly, one at a time, for all that is not a search's inner loop. The engines read the same
 * parts in bulk. It serves query after query, on one thread at a time.
 */
public final class StepGraph implements Terrain {
    /** Hears of the edges of a cell. */
    @FunctionalInterface
    public interface EdgeVisitor {
        /** Takes the cell at the other end, the {@link Step} that leads there or {@link Step#LINK}, and a cost. */
        void visit(Cell other, int step, double cost);
    }

    private final ClearanceView ground;
    private final StepRule rule;
    private final @Nullable MoverCosts costs;
    private final @Nullable StepCosts stepCosts;
    private final Supplier<LinkTable> links;
    private final OccupiedCells occupied;
    private final ClearanceView unoccupied;
    private final ClearanceView passable;

    public StepGraph(
            ClearanceView ground, @Nullable Costs terrain, @Nullable StepCosts stepCosts, Supplier<LinkTable> links) {
        this.ground = ground;
        this.rule = ground.rule();
        this.costs = terrain == null ? null : new MoverCosts(terrain, ground.maze(), rule, ground.moverSize());
        this.stepCosts = stepCosts;
        this.links = links;
        this.occupied = new OccupiedCells(ground);
        this.unoccupied = ground.barredBy(null, occupied);
        this.passable = ground.barredBy(costs, occupied);
    }

    /** Returns the view in which only the maze's walls are closed. */
    public ClearanceView ground() {
        return ground;
    }

    /** Returns the view in which occupied cells are closed too. */
    public ClearanceView unoccupied() {
        return unoccupied;
    }

    /** Returns the view in which also the cells of infinite cost are. */
    public ClearanceView passable() {
        return passable;
    }

    public StepRule rule() {
        return rule;
    }

    public Neighborhood moves() {
        return rule.moves();
    }

    /** Returns the terrain costs, or null on plain ground. */
    public @Nullable MoverCosts costs() {
        return costs;
    }

    public @Nullable StepCosts stepCosts() {
        return stepCosts;
    }

    /** Returns the links as they are now. */
    public LinkTable links() {
        return links.get();
    }

    public OccupiedCells occupied() {
        return occupied;
    }

    /** Tells whether the costs may change at any time, unannounced. */
    public boolean hasComputedCosts() {
        return stepCosts != null || (costs != null && costs.source().isComputed());
    }

    /** Returns a number that grows with every edit of the maze or of stored costs. */
    public long version() {
        return ground.version() + (costs == null ? 0 : costs.source().version());
    }

    /** Tells whether the cells under the mover at its start would bar any other. */
    public boolean isStartBarred() {
        return costs != null && costs.source().mayBar() && costs.isStartBarred();
    }

    /** Tells whether every step costs its length. */
    public boolean isUnweighted() {
        return costs == null && stepCosts == null;
    }

    /** Tells whether {@link ConnectedRegions} and the links can tell just which cells a mover can reach. */
    public boolean isDecidedByRegions() {
        return stepCosts == null && ConnectedRegions.suits(rule);
    }

    /** Returns lengths that, times the {@link #least} cost, no route without links is below. */
    public GridMetric lowerBounds() {
        return stepCosts == null ? rule.metric() : rule.metric().withDiagonal(Neighborhood.STRAIGHT);
    }

    /** Returns a cost that no step but a link is below. */
    public double least() {
        return (costs == null ? 1 : costs.least()) * (stepCosts == null ? 1 : stepCosts.least());
    }

    /** Says where the mover stands, since no cost under it there can bar it. */
    public void startAt(Cell start) {
        if (costs != null) {
            costs.startAt(start.row(), start.col());
        }
    }

    @Override
    public boolean isOpen(int row, int col) {
        return passable.isOpen(row, col);
    }

    @Override
    public double costOf(int row, int col) {
        return costs == null ? 1 : costs.get(row, col);
    }

    /** Returns the cost of the cheapest edge between two cells, or infinity if there is none. */
    public double costOf(Cell from, Cell to) {
        double cheapest = Double.POSITIVE_INFINITY;
        for (int rest = rule.stepsBetween(from.row(), from.col(), to.row(), to.col()); rest != 0; rest &= rest - 1) {
            cheapest = Math.min(cheapest, costOf(from.row(), from.col(), Integer.numberOfTrailingZeros(rest), this));
        }
        for (GridLink link : links().from(from.row(), from.col())) {
            if (link.to().equals(to) && isOpen(to.row(), to.col())) {
                cheapest = Math.min(cheapest, link.cost());
            }
        }
        return cheapest;
    }

    /** Returns the cost of one of a cell's steps over some reading of the terrain, or infinity if it is barred. */
    public double costOf(int row, int col, int step, Terrain terrain) {
        if (!rule.isClear(row, col, step, terrain)) {
            return Double.POSITIVE_INFINITY;
        }
        int toRow = rule.rowAfter(row, step);
        int toCol = rule.colAfter(col, step);
        double length = moves().isDiagonal(step) ? moves().diagonalCost() : 1;
        return product(
                stepCosts == null ? length : stepCosts.get(row, col, toRow, toCol), terrain.costOf(toRow, toCol));
    }

    /** Multiplies two costs. What either bars stays barred, even if the other is 0. */
    public static double product(double one, double other) {
        double product = one * other;
        return Double.isNaN(product) ? Double.POSITIVE_INFINITY : product;
    }

    /** Gives each edge that leaves a cell, which may itself be barred. */
    public void forEachEdgeFrom(Cell cell, Terrain terrain, EdgeVisitor visitor) {
        for (int rest = moves().stepsAt(cell.row(), cell.col()); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            double cost = costOf(cell.row(), cell.col(), step, terrain);
            if (cost < Double.POSITIVE_INFINITY) {
                visitor.visit(after(cell, step), step, cost);
            }
        }
        forEachLink(links(), cell, terrain, visitor);
    }

    /** Gives each edge that enters an open cell from another. */
    public void forEachEdgeInto(Cell cell, Terrain terrain, EdgeVisitor visitor) {
        for (int rest = moves().stepsAt(cell.row(), cell.col()); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            Cell other = after(cell, step);
            double cost = terrain.isOpen(other.row(), other.col())
                    ? costOf(other.row(), other.col(), Step.opposite(step), terrain)
                    : Double.POSITIVE_INFINITY;
            if (cost < Double.POSITIVE_INFINITY) {
                visitor.visit(other, step, cost);
            }
        }
        forEachLink(links().reversed(), cell, terrain, visitor);
    }

    private static void forEachLink(LinkTable table, Cell cell, Terrain terrain, EdgeVisitor visitor) {
        for (GridLink link : table.from(cell.row(), cell.col())) {
            if (terrain.isOpen(link.to().row(), link.to().col())) {
                visitor.visit(link.to(), Step.LINK, link.cost());
            }
        }
    }

    private Cell after(Cell cell, int step) {
        return new Cell(rule.rowAfter(cell.row(), step), rule.colAfter(cell.col(), step));
    }
}
