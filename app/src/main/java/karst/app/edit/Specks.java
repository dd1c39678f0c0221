package karst.app.edit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** Picks out, from a census of stored cells, the little groups that have nothing near them. */
final class Specks {
    private static final int REACH = 4;

    /** A tiny group may still lie across the corner where four squares meet. */
    private static final int MOST_SQUARES = 4;

    private Specks() {}

    /** Returns one square for each group of up to so many cells; or none, if there are more groups than wanted. */
    static List<Cell> in(long[][] counts, long mostCells, int mostWanted) {
        List<Cell> specks = new ArrayList<>();
        for (int row = 0; row < counts.length && specks.size() <= mostWanted; row++) {
            for (int col = 0; col < counts[row].length; col++) {
                if (counts[row][col] != 0 && leadsSmallGroup(counts, row, col, mostCells)) {
                    specks.add(new Cell(row, col));
                }
            }
        }
        return specks.size() <= mostWanted ? specks : List.of();
    }

    /** Returns a stored cell of a block. */
    static Optional<Cell> cellIn(ChunkedMaze maze, Area block) {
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
