package karst.path.hierarchy;

import karst.path.grid.Schedule;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;

/** The graph that is dissected: which {@link Vertices} a step or a link joins, whatever its cost and direction. */
final class AdjacencyLists {
    private static final int WORK_PER_VERTEX = 60;

    final int[] rows;
    final int[] cols;

    /** For each vertex, where its neighbours begin. The next one's begin where they end. */
    final int[] firsts;

    final int[] neighbors;

    /** Whether an edge may join cells that lie more than a row or a column apart. */
    final boolean hasLongEdges;

    private final Vertices vertices;
    private final StepRule rule;
    private final LinkTable links;
    private final int[] around = new int[Step.COUNT];
    private int added;
    private int edges;

    AdjacencyLists(Vertices vertices, StepRule rule, LinkTable links, Schedule schedule) {
        int degree = Integer.bitCount(rule.moves().stepsAt(0, 0));
        this.vertices = vertices;
        this.rule = rule;
        this.links = links;
        this.rows = new int[vertices.count()];
        this.cols = new int[vertices.count()];
        this.firsts = new int[vertices.count() + 1];
        this.neighbors = new int[degree * vertices.count() + 2 * links.all().size()];
        this.hasLongEdges = rule.wraps() || !links.isEmpty() || rule.moves().shape() == Neighborhood.Shape.DIAMOND;
        schedule.forEach(vertices.board.wordCount(), word -> {
            long open = vertices.board.word(word);
            schedule.spend((long) Long.bitCount(open) * WORK_PER_VERTEX);
            for (; open != 0; open &= open - 1) {
                add(vertices.board.rowOf(word), vertices.board.leftOf(word) + Long.numberOfTrailingZeros(open));
            }
        });
    }

    boolean joins(int one, int other) {
        for (int edge = firsts[one]; edge < firsts[one + 1]; edge++) {
            if (neighbors[edge] == other) {
                return true;
            }
        }
        return false;
    }

    private void add(int row, int col) {
        int closed = 0;
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            around[step] = vertices.at(rule.rowAfter(row, step), rule.colAfter(col, step));
            closed |= around[step] == Vertices.NONE ? 1 << step : 0;
        }
        for (int rest = rule.openSteps(row, col, closed); rest != 0; rest &= rest - 1) {
            neighbors[edges++] = around[Integer.numberOfTrailingZeros(rest)];
        }
        if (!links.isEmpty()) {
            links.from(row, col).forEach(this::addEnd);
            links.reversed().from(row, col).forEach(this::addEnd);
        }
        rows[added] = row;
        cols[added] = col;
        firsts[++added] = edges;
    }

    private void addEnd(GridLink link) {
        int end = vertices.at(link.to().row(), link.to().col());
        if (end != Vertices.NONE) {
            neighbors[edges++] = end;
        }
    }
}
