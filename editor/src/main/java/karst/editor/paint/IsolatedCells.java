package karst.editor.paint;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;

/** Finds small groups of stored cells with nothing near them, given the count of stored cells in each square. */
public final class IsolatedCells {
    private static final int REACH = 4;

    /** A tiny group may still lie across the corner where four squares meet. */
    private static final int MOST_SQUARES = 4;

    private IsolatedCells() {}

    /** Returns one square for each group of up to so many cells; or none, if there are more groups than wanted. */
    static List<Cell> in(long[][] counts, long mostCells, int mostWanted) {
        List<Cell> isolatedCells = new ArrayList<>();
        for (int row = 0; row < counts.length && isolatedCells.size() <= mostWanted; row++) {
            for (int col = 0; col < counts[row].length; col++) {
                if (counts[row][col] != 0 && leadsSmallGroup(counts, row, col, mostCells)) {
                    isolatedCells.add(new Cell(row, col));
                }
            }
        }
        return isolatedCells.size() <= mostWanted ? isolatedCells : List.of();
    }

    /** Returns a stored cell of a block. */
    public static Optional<Cell> cellIn(ChunkedMaze maze, Area block) {
        Iterator<Cell> cells =
                maze.storedCells(Areas.first(block), Areas.last(block)).iterator();
        return cells.hasNext() ? Optional.of(cells.next()) : Optional.empty();
    }

    private static boolean leadsSmallGroup(long[][] counts, int row, int col, long mostCells) {
        int squares = 0;
        long cells = 0;
        for (int near = Math.max(0, row - REACH); near <= Math.min(counts.length - 1, row + REACH); near++) {
            int last = Math.min(counts[near].length - 1, col + REACH);
            for (int beside = Math.max(0, col - REACH); beside <= last; beside++) {
                if (counts[near][beside] != 0) {
                    boolean comesEarlier = near < row || (near == row && beside < col);
                    cells += counts[near][beside];
                    if (comesEarlier || ++squares > MOST_SQUARES || cells > mostCells) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
