package karst.path.hierarchy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import karst.maze.FloorPlan;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.step.GridMetric;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;

/** The steps of a route that is being unpacked. One instance serves route after route, on one thread at a time. */
final class StepTrail {
    /** An edge below this share of a route's weight may be lost in rounding, and so may a loop of such edges. */
    private static final double NEGLIGIBLE = 1e-12;

    private final Vertices vertices;
    private final EdgeWeights edges;
    private final StepRule rule;
    private final Neighborhood moves;
    private final GridMetric metric;
    private final CompressedPath.Builder builder;

    // The cells so far, each with the step that leads to it, and its cost or that of the link.
    private int[] cells = new int[Long.SIZE];
    private byte[] steps = new byte[Long.SIZE];
    private double[] costs = new double[Long.SIZE];
    private int count;

    StepTrail(Vertices vertices, EdgeWeights edges) {
        this.vertices = vertices;
        this.edges = edges;
        this.rule = edges.rule;
        this.moves = rule.moves();
        this.metric = rule.metric();
        this.builder = new CompressedPath.Builder(moves);
    }

    void begin(int cell) {
        count = 0;
        add(cell, Step.NONE, 0);
    }

    /** Goes on to a cell if an edge or a direct line of some weight leads there, and tells whether one does. */
    boolean goTo(int cell, double weight) {
        int from = cells[count - 1];
        int step = edges.stepOf(from, cell, weight);
        if (step == Step.NONE) {
            return goDirectly(vertices.rowOf(cell), vertices.colOf(cell), weight);
        }
        boolean isLink = step == Step.LINK;
        add(
                cell,
                step,
                isLink ? edges.costOfLink(from, cell) : edges.costAt(vertices.rowOf(cell), vertices.colOf(cell)));
        return true;
    }

    /** Most arcs cross ground of one cost, and it takes far fewer reads to walk them than to unpack them. */
    private boolean goDirectly(int toRow, int toCol, double weight) {
        int row = vertices.rowOf(cells[count - 1]);
        int col = vertices.colOf(cells[count - 1]);
        long rest = metric.between(row, col, toRow, toCol);
        double cost = edges.costAt(toRow, toCol);
        int before = count;
        boolean goesOn = Math.abs(cost * (double) rest - weight) <= weight * edges.tolerance;
        for (int step = Step.NONE; rest > 0 && goesOn; rest -= moves.lengthOf(step)) {
            step = stepToward(row, col, toRow, toCol, rest, step);
            goesOn = step != Step.NONE && (!moves.isDiagonal(step) || rule.isClear(row, col, step, edges));
            row = rule.rowAfter(row, step);
            col = rule.colAfter(col, step);
            goesOn &= edges.costAt(row, col) == cost;
            add(vertices.cellOf(row, col), step, cost);
        }
        count = goesOn ? count : before;
        return goesOn;
    }

    /** Returns a step of a shortest route over open ground: the latest if it can, and else a diagonal if it must. */
    private int stepToward(int row, int col, int toRow, int toCol, long rest, int latest) {
        int allowed = moves.stepsAt(row, col);
        if (!moves.isUniform() && (allowed >> latest & 1) != 0 && gains(row, col, latest, toRow, toCol, rest)) {
            return latest;
        }
        for (; allowed != 0; allowed &= allowed - 1) {
            if (gains(row, col, Integer.numberOfTrailingZeros(allowed), toRow, toCol, rest)) {
                return Integer.numberOfTrailingZeros(allowed);
            }
        }
        return Step.NONE;
    }

    private boolean gains(int row, int col, int step, int toRow, int toCol, long rest) {
        return metric.between(row + Step.down(step), col + Step.across(step), toRow, toCol)
                == rest - moves.lengthOf(step);
    }

    /** Tells whether every step is still allowed when only some cells are open. */
    boolean isClear(FloorPlan open) {
        for (int index = 1; index < count; index++) {
            int from = cells[index - 1];
            boolean isAllowed = steps[index] == Step.LINK
                    ? open.isOpen(vertices.rowOf(cells[index]), vertices.colOf(cells[index]))
                    : rule.isClear(vertices.rowOf(from), vertices.colOf(from), steps[index], open);
            if (!isAllowed) {
                return false;
            }
        }
        return true;
    }

    /** Returns the route, which has some weight. Its cost is added up as every other engine adds it. */
    PricedPath finish(double weight) {
        for (int index = 1; index < count; index++) {
            if (costs[index] * Neighborhood.STRAIGHT <= weight * NEGLIGIBLE) {
                eraseLoops();
                break;
            }
        }
        double straights = 0;
        double diagonals = 0;
        builder.begin(vertices.rowOf(cells[0]), vertices.colOf(cells[0]));
        for (int index = 1; index < count; index++) {
            if (moves.isDiagonal(steps[index])) {
                diagonals += costs[index];
            } else {
                straights += costs[index];
            }
            if (steps[index] == Step.LINK) {
                builder.hop(vertices.rowOf(cells[index]), vertices.colOf(cells[index]));
            } else {
                builder.step(vertices.rowOf(cells[index]), vertices.colOf(cells[index]));
            }
        }
        return new PricedPath(builder.build(), straights + diagonals * moves.diagonalCost(), null);
    }

    private void add(int cell, int step, double cost) {
        if (count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * count);
            steps = Arrays.copyOf(steps, 2 * count);
            costs = Arrays.copyOf(costs, 2 * count);
        }
        cells[count] = cell;
        steps[count] = (byte) step;
        costs[count++] = cost;
    }

    /** From each cell, goes on as the route does after its last visit there. */
    private void eraseLoops() {
        Map<Integer, Integer> lastVisits = new HashMap<>();
        for (int index = 0; index < count; index++) {
            lastVisits.put(cells[index], index);
        }
        int end = count;
        count = 0;
        for (int index = 0; index < end; index = lastVisits.getOrDefault(cells[index], index) + 1) {
            add(cells[index], steps[index], costs[index]);
        }
    }
}
