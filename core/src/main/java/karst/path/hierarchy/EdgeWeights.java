package karst.path.hierarchy;

import java.util.Arrays;
import karst.maze.FloorPlan;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;

/**
 * A copy of the costs and links that a hierarchy's arcs are worked out from, which holds still while they are. Weights
 * are in the units of {@link Neighborhood#STRAIGHT}, and cells are packed by {@link Vertices#cellOf}.
 */
final class EdgeWeights implements FloorPlan {
    private static final double NO_EDGE = Double.POSITIVE_INFINITY;

    /** A free step weighs a trifle, so that a route among free cells takes the fewest. */
    private static final double LEAST_WEIGHT = 1e-200;

    /** Where diagonals cost 1 they are longer by a trifle, so that of equal routes a straight one is taken. */
    private static final double UNIFORM_DIAGONAL = Neighborhood.STRAIGHT + 0x1p-10;

    final StepRule rule;

    /** Weights within this share of each other differ only by rounding, or by those trifles. */
    final double tolerance;

    private final Vertices vertices;
    private final double diagonal;

    /** For each vertex, its cost: infinite if it is barred, or has become a wall. */
    private final double[] costs;

    private LinkTable links = LinkTable.NONE;

    EdgeWeights(Vertices vertices, StepRule rule) {
        this.vertices = vertices;
        this.rule = rule;
        this.diagonal = rule.moves().isUniform() ? UNIFORM_DIAGONAL : (double) Neighborhood.DIAGONAL;
        this.tolerance = rule.moves().isUniform() ? UNIFORM_DIAGONAL / Neighborhood.STRAIGHT - 1 : 1e-14;
        this.costs = new double[vertices.count()];
        Arrays.fill(costs, NO_EDGE);
    }

    LinkTable links() {
        return links;
    }

    void setLinks(LinkTable table) {
        links = table;
    }

    /** Sets the cost of a vertex, and tells whether that changed it. */
    boolean setCost(int vertex, double cost) {
        boolean changes = costs[vertex] != cost;
        costs[vertex] = cost;
        return changes;
    }

    double costAt(int row, int col) {
        int vertex = vertices.at(row, col);
        return vertex == Vertices.NONE ? NO_EDGE : costs[vertex];
    }

    @Override
    public boolean isOpen(int row, int col) {
        return costAt(row, col) < NO_EDGE;
    }

    /** Returns the weight of the lightest edge from one cell to another, or infinity if there is none. */
    double between(int from, int to) {
        double weight = weightOfLink(from, to);
        for (int rest = stepsBetween(from, to); rest != 0; rest &= rest - 1) {
            weight = Math.min(weight, weightOfStep(from, Integer.numberOfTrailingZeros(rest), to));
        }
        return weight;
    }

    /** Returns the {@link Step} of an edge of some weight from one cell to another: a number, LINK, or NONE. */
    int stepOf(int from, int to, double weight) {
        for (int rest = stepsBetween(from, to); rest != 0; rest &= rest - 1) {
            if (weightOfStep(from, Integer.numberOfTrailingZeros(rest), to) == weight) {
                return Integer.numberOfTrailingZeros(rest);
            }
        }
        return weightOfLink(from, to) == weight ? Step.LINK : Step.NONE;
    }

    double costOfLink(int from, int to) {
        int row = vertices.rowOf(from);
        int col = vertices.colOf(from);
        for (GridLink link : links.from(row, col)) {
            if (vertices.cellOf(link.to().row(), link.to().col()) == to) {
                return isOpen(link.to().row(), link.to().col()) ? link.cost() : NO_EDGE;
            }
        }
        return NO_EDGE;
    }

    private double weightOfLink(int from, int to) {
        return links.isEmpty() ? NO_EDGE : costOfLink(from, to) * Neighborhood.STRAIGHT + LEAST_WEIGHT;
    }

    private double weightOfStep(int from, int step, int to) {
        double cost = costAt(vertices.rowOf(to), vertices.colOf(to));
        if (!rule.moves().isDiagonal(step)) {
            return cost * Neighborhood.STRAIGHT + LEAST_WEIGHT;
        }
        boolean isClear = rule.isClear(vertices.rowOf(from), vertices.colOf(from), step, this);
        return isClear ? cost * diagonal + LEAST_WEIGHT : NO_EDGE;
    }

    private int stepsBetween(int from, int to) {
        return rule.stepsBetween(vertices.rowOf(from), vertices.colOf(from), vertices.rowOf(to), vertices.colOf(to));
    }
}
