package karst.path;

import karst.maze.Cell;
import karst.path.cost.StepCosts;

/** Step costs from the user's own code, which are checked as they are read. */
record ComputedStepCosts(double least, StepCost source) implements StepCosts {
    @Override
    public double get(int fromRow, int fromCol, int toRow, int toCol) {
        double cost = source.get(fromRow, fromCol, toRow, toCol);
        if (CostMap.isCost(cost, least)) {
            return cost;
        }
        throw CostMap.noCost(
                "the step from " + new Cell(fromRow, fromCol) + " to " + new Cell(toRow, toCol), cost, least);
    }
}
