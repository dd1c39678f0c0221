package karst.path.hierarchy;

import java.util.Arrays;
import karst.path.grid.Schedule;
import karst.path.hierarchy.EliminationTree.Arc;
import karst.path.step.GridLink;
import karst.path.step.StepRule;

/**
 * Works out the weights of arcs. An arc stands for the cheapest route between its ends that passes only vertices below
 * both. That is an edge; or it is a <em>lower triangle</em>, which is two arcs that meet at such a vertex.
 */
final class Customization {
    /** A front with fewer arcs is done in one round, and a larger one column by column. */
    private static final int ARCS_PER_ROUND = 512;

    private static final int WORK_PER_VERTEX = 400;
    private static final int WORK_PER_VISIT = 40;
    private static final int WORK_PER_ARC = 8;

    private final EliminationTree tree;
    private final Vertices vertices;
    private final EdgeWeights edges;
    private final Schedule schedule;

    Customization(EliminationTree tree, EdgeWeights edges, Schedule schedule) {
        this.tree = tree;
        this.vertices = tree.vertices;
        this.edges = edges;
        this.schedule = schedule;
    }

    /** Schedules the work for every arc, from the leaves up. */
    void begin() {
        schedule.forEach(tree.fronts.size(), done -> {
            Front front = tree.fronts.get(tree.fronts.size() - 1 - done);
            enterEdges(front);
            if (front.arcs() > ARCS_PER_ROUND) {
                schedule.forEach(front.positions(), column -> improveColumn(front, front.positions() - 1 - column));
            } else if (front.size > 1 || front.firstChild != null) {
                for (int position = front.positions() - 1; position >= 0; position--) {
                    improveColumn(front, position);
                }
            }
        });
    }

    /** Works out one arc again, from arcs below it that must be right. */
    void renew(Front front, int position, int own) {
        int level = front.levelAt(position);
        enterEdge(front, position, own, tree.cellOf(front.ownerOf(level), level));
        improve(front, front, position, front.base + own, front.base + own + 1);
    }

    private void enterEdges(Front front) {
        if (front.weights.length == 0) {
            front.weights = new double[2 * (int) front.arcs()];
        }
        Arrays.fill(front.weights, Double.POSITIVE_INFINITY);
        schedule.spend(front.arcs() + (long) front.size * WORK_PER_VERTEX);
        StepRule rule = edges.rule;
        for (int level = front.base; level < front.base + front.size; level++) {
            int row = vertices.rowOf(tree.cellOf(front, level));
            int col = vertices.colOf(tree.cellOf(front, level));
            int vertex = vertices.at(row, col);
            for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
                int step = Integer.numberOfTrailingZeros(rest);
                enterEdgeUp(vertex, rule.rowAfter(row, step), rule.colAfter(col, step));
            }
            if (!edges.links().isEmpty()) {
                edges.links().from(row, col).forEach(link -> enterEdgeUp(vertex, link));
                edges.links().reversed().from(row, col).forEach(link -> enterEdgeUp(vertex, link));
            }
        }
    }

    private void enterEdgeUp(int vertex, GridLink link) {
        enterEdgeUp(vertex, link.to().row(), link.to().col());
    }

    private void enterEdgeUp(int vertex, int row, int col) {
        int other = vertices.at(row, col);
        boolean isAbove = other != Vertices.NONE && tree.levelOf(other) < tree.levelOf(vertex);
        Arc arc = isAbove ? tree.arcBetween(vertex, other) : null;
        if (arc != null) {
            enterEdge(arc.front(), arc.position(), arc.own(), vertices.cellOf(row, col));
        }
    }

    private void enterEdge(Front front, int position, int own, int upperCell) {
        int cell = tree.cellOf(front, front.base + own);
        int arc = front.column(position) + own;
        front.weights[arc] = edges.between(cell, upperCell);
        front.weights[arc + front.downward()] = edges.between(upperCell, cell);
    }

    private void improveColumn(Front front, int position) {
        improve(front, front, position, front.base + front.firstBelow(position), front.base + front.size);
    }

    /**
     * Improves a front's arcs between a position and a range of its own levels, by the triangles whose lowest vertex
     * lies in a subtree. Only a front that has both ends of an arc can hold any, and then so does its parent.
     */
    private void improve(Front subtree, Front front, int position, int firstLevel, int endLevel) {
        schedule.spend(WORK_PER_VISIT);
        int first = subtree.positionFrom(firstLevel);
        int upper = subtree.levelAt(first) < endLevel ? subtree.positionOf(front.levelAt(position)) : -1;
        if (upper < 0) {
            return;
        }
        for (Front child = subtree.firstChild; child != null; child = child.nextSibling) {
            improve(child, front, position, firstLevel, endLevel);
        }
        int column = front.column(position) - front.base;
        for (int lower = subtree.positionFrom(endLevel) - 1; lower >= first; lower--) {
            improveArc(subtree, upper, lower, front, column + subtree.levelAt(lower));
        }
    }

    private void improveArc(Front below, int upper, int lower, Front front, int arc) {
        double[] weights = below.weights;
        int upToUpper = below.column(upper);
        int upToLower = below.column(lower);
        int downFromUpper = upToUpper + below.downward();
        int downFromLower = upToLower + below.downward();
        double upward = front.weights[arc];
        double downward = front.weights[arc + front.downward()];
        int first = below.firstBelow(lower);
        for (int own = first; own < below.size; own++) {
            double up = weights[downFromLower + own] + weights[upToUpper + own];
            double down = weights[downFromUpper + own] + weights[upToLower + own];
            if (up < upward) {
                upward = up;
            }
            if (down < downward) {
                downward = down;
            }
        }
        front.weights[arc] = upward;
        front.weights[arc + front.downward()] = downward;
        schedule.spend(WORK_PER_ARC + below.size - first);
    }
}
