package karst.path.jps;

import java.util.BitSet;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.AreaCover;
import karst.path.grid.CellList;
import karst.path.grid.Leg;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;
import karst.path.grid.StepGraph;
import karst.path.step.MoverSize;
import karst.path.step.SortedCells;

/**
 * Jump point search that takes in occupied cells lazily. Each one that is closed adds jump points, though few lie in
 * the way. So it first searches without any. If the path meets one, it closes those near the path and searches again;
 * and in the last round it closes all. A path that meets none is a shortest one, since closing cells shortens nothing.
 */
public final class LazyOccupancySearch implements SearchAlgorithm {
    private static final int LAZY_ROUNDS = 3;

    /** The next path mostly stays within so many rows and columns of a leg of the last. */
    private static final int MARGIN = 8;

    private final StepGraph graph;
    private final JumpPointSearch search;

    // Of the occupied cells, by their numbers: those that this round has closed, and those that the next would.
    private final BitSet closed = new BitSet();
    private final BitSet near = new BitSet();
    private boolean isBlocked;

    private Cell start = new Cell(0, 0);
    private CellList goals = new CellList();
    private int round;
    private long reachedBefore;
    private PricedPath path = PricedPath.NONE;

    public LazyOccupancySearch(StepGraph graph, JumpPointSearch search) {
        this.graph = graph;
        this.search = search;
    }

    @Override
    public void begin(Cell from, CellList wanted) {
        start = from;
        goals = wanted;
        round = 0;
        isBlocked = false;
        reachedBefore = 0;
        closed.clear();
        near.clear();
        search.begin(start, goals, SortedCells.NONE);
    }

    @Override
    public int advance(int steps) {
        if (isBlocked) {
            beginNextRound();
        }
        int expanded = search.advance(steps);
        if (search.state() == SearchState.ARRIVED) {
            path = search.path();
            if (round < LAZY_ROUNDS && !graph.occupied().isEmpty()) {
                path.legs().forEach(this::lookAlong);
            }
        }
        return expanded;
    }

    @Override
    public SearchState state() {
        return isBlocked ? SearchState.RUNNING : search.state();
    }

    @Override
    public Cell current() {
        return search.current();
    }

    @Override
    public long reached() {
        return reachedBefore + search.reached();
    }

    @Override
    public long bytes() {
        return search.bytes();
    }

    @Override
    public PricedPath path() {
        return path;
    }

    private void beginNextRound() {
        SortedCells occupied = graph.occupied().cells();
        isBlocked = false;
        reachedBefore = reached();
        closed.or(near);
        round = closed.cardinality() > occupied.count() / 2 ? LAZY_ROUNDS : round + 1;
        search.begin(start, goals, round == LAZY_ROUNDS ? occupied : occupied.without(index -> !closed.get(index)));
    }

    /** A single step may be a link, or pass cells on both sides of a joined edge, so all around its ends counts. */
    private void lookAlong(Leg leg) {
        if (leg.steps() > 1) {
            lookAround(leg.from(), leg.to(), 0);
        } else {
            lookAround(leg.from(), leg.from(), 1);
            lookAround(leg.to(), leg.to(), 1);
        }
    }

    /** Notes the occupied cells near a straight or diagonal line, and whether any is within some slack of its way. */
    private void lookAround(Cell from, Cell to, int slack) {
        SortedCells occupied = graph.occupied().cells();
        MoverSize size = graph.ground().moverSize();
        Area line = Area.between(from, to);
        Area window = size.coveredFrom(AreaCover.grown(line, MARGIN));
        for (Area image : graph.rule().imagesIn(window, graph.ground().whole())) {
            occupied.forEachIn(image, index -> {
                int row = occupied.row(index) - image.top() + window.top();
                int col = occupied.col(index) - image.left() + window.left();
                near.set(index);
                isBlocked |= !closed.get(index)
                        && size.touching(new Area(row, col, row, col))
                                .overlap(AreaCover.grown(line, slack))
                                .filter(cells -> isBeside(cells, from, to))
                                .isPresent();
            });
        }
    }

    /** Tells whether some cells within a line's bounding box lie on it, or beside one of its diagonal steps. */
    private static boolean isBeside(Area cells, Cell from, Cell to) {
        long slope = (long) Integer.signum(to.row() - from.row()) * Integer.signum(to.col() - from.col());
        long west = slope * (cells.left() - from.col());
        long east = slope * (cells.right() - from.col());
        return slope == 0
                || (cells.top() - from.row() <= Math.max(west, east) + 1
                        && cells.bottom() - from.row() >= Math.min(west, east) - 1);
    }
}
