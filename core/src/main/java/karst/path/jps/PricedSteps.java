package karst.path.jps;

import karst.grid.Way;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;

/** The single steps of a jump point search: those out of {@link PricedCells} and their rim. */
final class PricedSteps {
    private final StepGraph graph;
    private final StepRule rule;
    private final long diagonal;
    private final JumpPointLocator.Landing landing;
    private final double[] costs = new double[Step.ADJACENT];

    // The three rows around a cell, as three bits each.
    private final long[] open = new long[3];

    PricedSteps(StepGraph graph, long diagonal, JumpPointLocator.Landing landing) {
        this.graph = graph;
        this.rule = graph.rule();
        this.diagonal = diagonal;
        this.landing = landing;
    }

    /** Takes each step from a cell. A search that goes backwards pays for the cell that it leaves. */
    void expand(int row, int col, long length, boolean backwards) {
        for (int line = 0; line < open.length; line++) {
            open[line] = graph.unoccupied().openBits(row - 1 + line, col - 1, 3);
        }
        double own = costOf(row, col, Step.NONE);
        int closed = 0;
        int priced = 0;
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            costs[step] = costOf(row, col, step);
            closed |= costs[step] == Double.POSITIVE_INFINITY ? 1 << step : 0;
            priced |= costs[step] == 1 ? 0 : 1 << step;
        }
        int steps = own == Double.POSITIVE_INFINITY ? 0 : rule.openSteps(row, col, closed);
        // A jump can take any other step from a plain cell.
        steps &= own == 1 ? ~rule.openSteps(row, col, priced) : steps;
        for (; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            // An edit between two slices may have raised a cost.
            double cost = Math.min(backwards ? own : costs[step], PricedCells.HIGHEST_COST);
            long rise = (long) (cost * (double) (rule.moves().isDiagonal(step) ? diagonal : Neighborhood.STRAIGHT));
            int ways = backwards || rule.moves().diagonals() == 0 ? Way.ALL : waysAfter(step, closed);
            landing.land(row + Step.down(step), col + Step.across(step), length + rise, ways | PackedJump.BY_STEP);
        }
    }

    /** Prunes as jumps do: any other plain cell is as near without this step, unless a wall stands beside its start. */
    private static int waysAfter(int step, int closed) {
        int way = step % Way.COUNT;
        int sides = Way.setOf(Way.leftOf(way)) | Way.setOf(Way.rightOf(way));
        return Way.setOf(way) | (step == way ? sides & closed : Way.setOf(Way.rightOf(way)));
    }

    private double costOf(int row, int col, int step) {
        boolean isOpen = (open[1 + Step.down(step)] >>> (1 + Step.across(step)) & 1) != 0;
        return isOpen ? graph.costOf(rule.rowAfter(row, step), rule.colAfter(col, step)) : Double.POSITIVE_INFINITY;
    }
}
