package karst.path.grid;

import java.util.BitSet;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.step.SortedCells;
import org.jspecify.annotations.Nullable;

/** The cells that one query must avoid. It serves query after query, on one thread at a time. */
public final class OccupiedCells {
    private final ClearanceView ground;
    private SortedCells cells = SortedCells.NONE;

    OccupiedCells(ClearanceView ground) {
        this.ground = ground;
    }

    public SortedCells cells() {
        return cells;
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Sets the cells, but for those that the mover would cover at the ends of its route. */
    public void set(SortedCells occupied, @Nullable Cell start, CellList goals) {
        cells = occupied;
        if (isEmpty()) {
            return;
        }
        BitSet exempt = new BitSet();
        if (start != null) {
            findUnder(start.row(), start.col(), exempt);
        }
        for (int goal = 0; goal < goals.count(); goal++) {
            findUnder(goals.row(goal), goals.col(goal), exempt);
        }
        cells = exempt.isEmpty() ? cells : cells.without(exempt::get);
    }

    private void findUnder(int row, int col, BitSet found) {
        for (Area covered :
                ground.rule().imagesIn(ground.moverSize().coveredFrom(new Area(row, col, row, col)), ground.whole())) {
            cells.forEachIn(covered, found::set);
        }
    }
}
