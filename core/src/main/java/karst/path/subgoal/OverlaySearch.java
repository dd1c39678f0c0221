package karst.path.subgoal;

import java.util.Objects;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * Searches a {@link Preprocessing} together with the {@link OpeningOverlay} of the cells that have been opened since.
 * One instance serves query after query, on one thread at a time.
 */
public final class OverlaySearch {
    private static final int NONE = -1;

    private final Preprocessing preprocessing;
    private final Neighborhood moves;
    private final SubgoalSearch search;
    private final CompressedPath.Builder builder;
    private final CellList oneGoal = new CellList();
    private @Nullable PortalDistances distances;

    // The portals by way of which the goal may be nearer, and how far each is from the start.
    private final int[] entrances = new int[OpeningOverlay.MOST_PORTALS];
    private final long[] fromStart = new long[OpeningOverlay.MOST_PORTALS];
    private int entranceCount;

    // The shortest route so far: its length, and its first and last portal.
    private long best;
    private int firstPortal;
    private int lastPortal;

    public OverlaySearch(Preprocessing preprocessing, Neighborhood moves) {
        this.preprocessing = preprocessing;
        this.moves = moves;
        this.search = new SubgoalSearch(preprocessing, moves);
        this.builder = new CompressedPath.Builder(moves);
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isFor(Preprocessing other) {
        return preprocessing == other;
    }

    /** Builds on at the overlay of some edits for about so many steps, and returns how many it took. */
    public int catchUp(EditsSincePreprocessing edits, int steps) {
        OpeningOverlay overlay = edits.overlay();
        return overlay == null ? 0 : overlay.build(steps, distances());
    }

    /** Returns a shortest route over the board and the opened cells, if there is one. The edits must let it serve. */
    public @Nullable PricedPath find(Cell start, CellList goals, EditsSincePreprocessing edits) {
        OpeningOverlay overlay = edits.overlay();
        if (overlay == null) {
            return search.find(start, goals);
        }
        PricedPath shortest = null;
        for (int goal = 0; goal < goals.count(); goal++) {
            Cell end = new Cell(goals.row(goal), goals.col(goal));
            PricedPath path = find(start, end, overlay);
            shortest = shortest == null || (path != null && path.cost() < shortest.cost()) ? path : shortest;
        }
        return shortest;
    }

    private @Nullable PricedPath find(Cell start, Cell goal, OpeningOverlay overlay) {
        if (start.equals(goal)) {
            builder.begin(start.row(), start.col());
            return PricedPath.onPlainGround(builder.build());
        }
        PricedPath direct = overBoard(start.row(), start.col(), goal.row(), goal.col());
        best = direct == null ? SubgoalQuery.NONE : search.length();
        firstPortal = NONE;
        findEntrances(start, goal, overlay);
        if (entranceCount > 0) {
            tryExits(goal, overlay);
        }
        return firstPortal == NONE ? direct : trace(start, goal, overlay);
    }

    private void findEntrances(Cell start, Cell goal, OpeningOverlay overlay) {
        entranceCount = 0;
        boolean hasLooked = false;
        for (int number = 0; number < overlay.count(); number++) {
            Portal portal = overlay.portal(number);
            long rest = openLength(portal, goal);
            if (openLength(portal, start) + rest < best) {
                if (!hasLooked) {
                    distances().lookFrom(start.row(), start.col());
                    hasLooked = true;
                }
                entrances[entranceCount] = number;
                fromStart[entranceCount] = distances().lengthTo(portal);
                entranceCount += fromStart[entranceCount] + rest < best ? 1 : 0;
            }
        }
    }

    private void tryExits(Cell goal, OpeningOverlay overlay) {
        distances().lookFrom(goal.row(), goal.col());
        for (int exit = 0; exit < overlay.count(); exit++) {
            long[] lengths = overlay.lengthsFrom(exit);
            int entrance = NONE;
            long toExit = best - openLength(overlay.portal(exit), goal);
            for (int index = 0; index < entranceCount; index++) {
                if (fromStart[index] + lengths[entrances[index]] < toExit) {
                    toExit = fromStart[index] + lengths[entrances[index]];
                    entrance = entrances[index];
                }
            }
            long length = entrance == NONE ? best : toExit + distances().lengthTo(overlay.portal(exit));
            if (length < best) {
                best = length;
                firstPortal = entrance;
                lastPortal = exit;
            }
        }
    }

    private PricedPath trace(Cell start, Cell goal, OpeningOverlay overlay) {
        Portal portal = overlay.portal(firstPortal);
        builder.begin(start.row(), start.col());
        follow(start.row(), start.col(), portal.row(), portal.col());
        for (int number = firstPortal; number != lastPortal; ) {
            int next = overlay.next(number, lastPortal);
            Portal ahead = overlay.portal(next);
            if (overlay.lengthsFrom(number)[next] < 2 * Neighborhood.STRAIGHT) {
                builder.add(ahead.row(), ahead.col());
            } else {
                follow(portal.row(), portal.col(), ahead.row(), ahead.col());
            }
            number = next;
            portal = ahead;
        }
        follow(portal.row(), portal.col(), goal.row(), goal.col());
        return PricedPath.onPlainGround(builder.build());
    }

    private void follow(int row, int col, int toRow, int toCol) {
        if (row != toRow || col != toCol) {
            CompressedPath leg =
                    Objects.requireNonNull(overBoard(row, col, toRow, toCol)).cells();
            for (int corner = 1; corner < leg.cornerCount(); corner++) {
                builder.add(leg.cornerRow(corner), leg.cornerCol(corner));
            }
        }
    }

    private @Nullable PricedPath overBoard(int row, int col, int toRow, int toCol) {
        oneGoal.clear();
        oneGoal.add(toRow, toCol);
        boolean areOnBoard =
                preprocessing.board().isOpen(row, col) && preprocessing.board().isOpen(toRow, toCol);
        return areOnBoard ? search.find(new Cell(row, col), oneGoal) : null;
    }

    private long openLength(Portal portal, Cell cell) {
        return moves.openLength(portal.row() - cell.row(), portal.col() - cell.col());
    }

    private PortalDistances distances() {
        if (distances == null) {
            distances = new PortalDistances(preprocessing, Objects.requireNonNull(preprocessing.labels()), moves);
        }
        return distances;
    }
}
