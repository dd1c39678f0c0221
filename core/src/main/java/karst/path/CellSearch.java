package karst.path;

import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A search by {@link Flood}: the one for terrain costs, and the two of the textbooks, which are there to be watched.
 */
final class CellSearch implements Explorer {
    private final @Nullable Costs costs;
    private final Search.@Nullable Algorithm textbook;
    private final Sheets sheets;
    private final Flood flood;
    private final Legs.Builder legs = new Legs.Builder();

    private State state = State.EXHAUSTED;
    private boolean inward;
    private int endRow;
    private int endCol;

    /** Without a textbook algorithm to follow, it is A* in whatever direction and order are fastest. */
    CellSearch(Moves moves, Ground ground, @Nullable Costs costs, Search.@Nullable Algorithm textbook) {
        this.costs = costs;
        this.textbook = textbook;
        this.sheets = new Sheets(ground, costs);
        this.flood = new Flood(moves, sheets);
    }

    @Override
    public void begin(Cell start, Cells goals) {
        double least = costs == null ? 1 : costs.least();
        state = State.RUNNING;
        inward = textbook == null || goals.count() > 1;
        endRow = inward ? start.row() : goals.row(0);
        endCol = inward ? start.col() : goals.col(0);
        sheets.clear();
        flood.begin(inward, textbook == null ? least : 0);
        flood.aimAt(endRow, endCol, textbook == Search.Algorithm.DIJKSTRA ? 0 : least);
        if (inward) {
            for (int goal = 0; goal < goals.count(); goal++) {
                flood.seed(goals.row(goal), goals.col(goal), 0);
            }
        } else {
            flood.seed(start.row(), start.col(), 0);
        }
    }

    @Override
    public int advance(int steps) {
        long[] distances = sheets.at(endRow, endCol).distances;
        int end = Squares.indexOf(endRow, endCol);
        int expanded = 0;
        while (expanded < steps) {
            double bound = flood.bound();
            // Were the end a wall, its distance would read as not a number, which is below no bound.
            double best = Double.longBitsToDouble(distances[end]);
            if (best <= bound * (1 + Flood.ROUNDING) && best != Double.POSITIVE_INFINITY) {
                state = State.ARRIVED;
                return expanded + 1;
            }
            if (bound == Double.POSITIVE_INFINITY) {
                state = State.EXHAUSTED;
                break;
            }
            expanded += flood.step() ? 1 : 0;
        }
        return expanded;
    }

    @Override
    public State state() {
        return state;
    }

    @Override
    public Cell current() {
        return state == State.ARRIVED ? new Cell(endRow, endCol) : flood.current();
    }

    @Override
    public long reached() {
        return flood.reached();
    }

    @Override
    public long bytes() {
        return flood.bytes();
    }

    @Override
    public Route route(Route.Status status) {
        return sheets.trace(endRow, endCol, !inward, status, legs);
    }
}
