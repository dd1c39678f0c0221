package karst.path.query;

import java.util.HashSet;
import java.util.Set;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.path.grid.AreaCover;
import karst.path.grid.CellList;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.SortedCells;

/** Turns an area into goals: the cells at which a route can first enter it, which are its rim and the ends of links. */
public final class AreaGoals {
    /** The most that the width and the height of an area may add up to. */
    private static final int MOST_SIDES = 1 << 18;

    private AreaGoals() {}

    /** Returns the goals, or refuses the area. A route ends on a free cell of it, unless every cell is occupied. */
    public static QueryGoals of(Area area, Cell start, QuerySettings settings, SortedCells occupied) {
        settings.ground().checkInside(new Cell(area.top(), area.left()));
        settings.ground().checkInside(new Cell(area.bottom(), area.right()));
        long sides = (area.bottom() - area.top() + 1L) + (area.right() - area.left() + 1L);
        if (sides > MOST_SIDES) {
            throw new MazeException("the width and the height of a goal's area may add up to " + MOST_SIDES
                    + ", and these add up to " + sides + "; give the part that is near the start");
        }
        Neighborhood moves = settings.ground().rule().moves();
        Set<Cell> taken = new HashSet<>();
        occupied.forEachIn(area, index -> taken.add(new Cell(occupied.row(index), occupied.col(index))));
        return new QueryGoals(
                goals -> add(area, start, moves, settings.links().get(), goals),
                taken.size() == AreaCover.cellsIn(area));
    }

    private static void add(Area area, Cell start, Neighborhood moves, LinkTable links, CellList goals) {
        if (area.overlap(Area.between(start, start)).isPresent()) {
            goals.add(start.row(), start.col());
            return;
        }
        int depth = moves.shape() == Neighborhood.Shape.DIAMOND ? 2 : 1;
        for (int row = area.top(); row <= area.bottom(); row++) {
            boolean isRim = row - area.top() < depth || area.bottom() - row < depth;
            for (int col = area.left(); col <= area.right(); col++) {
                goals.add(row, col);
                if (!isRim && col - area.left() == depth - 1) {
                    col = Math.max(col, area.right() - depth);
                }
            }
        }
        SortedCells ends = links.reversed().starts();
        ends.forEachIn(area, index -> goals.add(ends.row(index), ends.col(index)));
    }
}
