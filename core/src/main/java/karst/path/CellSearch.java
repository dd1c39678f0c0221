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

    private SearchState state = SearchState.EXHAUSTED;

    /** The goals that an inward search spreads from, and how many of them it has read the ground for. */
    private Cells sources = new Cells();

    private int seeded;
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
        state = SearchState.RUNNING;
        inward = textbook == null || goals.count() > 1;
        endRow = inward ? start.row() : goals.row(0);
        endCol = inward ? start.col() : goals.col(0);
        sheets.clear();
        flood.begin(inward, textbook == null ? least : 0);
        flood.aimAt(endRow, endCol, textbook == Search.Algorithm.DIJKSTRA ? 0 : least);
        sources = goals;
        seeded = inward ? 0 : goals.count();
        if (!inward) {
            flood.seed(start.row(), start.col(), 0);
        }
    }

    @Override
    public int advance(int steps) {
        if (seeded < sources.count()) {
            // Each may take a sheet of its own, so the caller must get to check its budget in between.
            flood.seed(sources.row(seeded), sources.col(seeded), 0);
            seeded++;
            return 0;
        }
        long[] marks = sheets.at(endRow, endCol).marks;
        int end = Squares.indexOf(endRow, endCol);
        int expanded = 0;
        while (expanded < steps) {
            if (Mark.isReached(marks[end]) && !flood.mayBeat(Mark.distance(marks[end]))) {
                state = SearchState.ARRIVED;
                return expanded + 1;
            }
            if (!flood.isRunning()) {
                state = SearchState.EXHAUSTED;
                break;
            }
            expanded += flood.advance(steps - expanded);
        }
        return expanded;
    }

    @Override
    public SearchState state() {
        return state;
    }

    @Override
    public Cell current() {
        return state == SearchState.ARRIVED ? new Cell(endRow, endCol) : flood.current();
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
