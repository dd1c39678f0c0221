package karst.path.jps;

import karst.grid.Way;
import karst.path.step.StepRule;

/** Jumps with eight moves: sweeps are diagonal, and run along both of their straight parts. */
final class EightWayLocator extends JumpPointLocator {
    private static final int BLOCKED = 0;

    EightWayLocator(StepRule rule, long diagonal, TileWindow tiles, Landing landing) {
        super(rule, diagonal, tiles, landing);
    }

    @Override
    void expand(int row, int col, long cost, int ways) {
        JumpTile tile = tiles.tileAt(row, col);
        boolean north = Way.isIn(ways, Way.NORTH) && run(tile, Way.NORTH, row, col, cost);
        boolean east = Way.isIn(ways, Way.EAST) && run(tile, Way.EAST, row, col, cost);
        boolean south = Way.isIn(ways, Way.SOUTH) && run(tile, Way.SOUTH, row, col, cost);
        boolean west = Way.isIn(ways, Way.WEST) && run(tile, Way.WEST, row, col, cost);
        if (north && east) {
            sweep(Way.NORTH, Way.EAST, row, col, cost);
        }
        if (south && east) {
            sweep(Way.SOUTH, Way.EAST, row, col, cost);
        }
        if (south && west) {
            sweep(Way.SOUTH, Way.WEST, row, col, cost);
        }
        if (north && west) {
            sweep(Way.NORTH, Way.WEST, row, col, cost);
        }
    }

    /**
     * Sweeps from a cell whose neighbours in both ways are open, so that the first step cuts no corner. Stepping into a
     * wall does no harm, since every step out of one is blocked.
     */
    private void sweep(int vertical, int horizontal, int fromRow, int fromCol, long fromCost) {
        int steps = 1;
        while (true) {
            int row = fromRow + steps * Way.step(vertical);
            int col = fromCol + steps * Way.step(horizontal);
            long cost = fromCost + steps * diagonal;
            if (steps >= LONGEST || !tiles.covers(row, col)) {
                landing.land(row, col, cost, Way.setOf(vertical) | Way.setOf(horizontal));
                return;
            }
            int swept = sweepTile(vertical, horizontal, row, col, cost);
            if (swept == BLOCKED) {
                return;
            }
            steps += swept;
        }
    }

    /**
     * Sweeps from a cell to the edge of its tile, and returns the number of cells, or BLOCKED if the sweep ends there.
     *
     * <p>Most runs meet nothing but a wall, and a processor cannot predict which. So the loop only notes, as bits and
     * without a branch, which lanes come to a turn and which leave the tile. The few that matter are run afterwards.
     */
    private int sweepTile(int vertical, int horizontal, int row, int col, long cost) {
        JumpTile tile = tiles.tileAt(row, col);
        int rowBit = JumpTile.bitOf(vertical, row);
        int colBit = JumpTile.bitOf(horizontal, col);
        int down = Way.step(vertical);
        int across = Way.step(horizontal);
        int colLane = JumpTile.laneOf(vertical, col);
        int rowLane = JumpTile.laneOf(horizontal, row);
        long inCol = 1L << rowBit;
        long inRow = 1L << colBit;
        long turningCols = 0;
        long turningRows = 0;
        long leavingCols = 0;
        long leavingRows = 0;
        long blocked;
        do {
            turningCols |= tile.beforeTurn(colLane) & inCol;
            turningRows |= tile.beforeTurn(rowLane) & inRow;
            leavingCols |= tile.beforeExit(colLane) & inCol;
            leavingRows |= tile.beforeExit(rowLane) & inRow;
            blocked = (tile.blocked(colLane) & inCol) | (tile.blocked(rowLane) & inRow);
            colLane += across;
            rowLane += down;
            inCol <<= 1;
            inRow <<= 1;
        } while (blocked == 0 && inCol != 0 && inRow != 0);

        int cells = Long.numberOfTrailingZeros(inCol) - rowBit;
        turningCols = turningCols >>> rowBit
                | tiles.turningBeyond(leavingCols >>> rowBit << colBit, vertical, horizontal, row, col) >>> colBit;
        turningRows = turningRows >>> colBit
                | tiles.turningBeyond(leavingRows >>> colBit << rowBit, horizontal, vertical, row, col) >>> rowBit;
        for (; turningCols != 0; turningCols &= turningCols - 1) {
            int step = Long.numberOfTrailingZeros(turningCols);
            run(tile, vertical, row + step * down, col + step * across, cost + step * diagonal);
        }
        for (; turningRows != 0; turningRows &= turningRows - 1) {
            int step = Long.numberOfTrailingZeros(turningRows);
            run(tile, horizontal, row + step * down, col + step * across, cost + step * diagonal);
        }
        headForGoal(tile, vertical, horizontal, row, col, cost, cells);
        return blocked != 0 ? BLOCKED : cells;
    }

    /** Runs from each of so many swept cells that is in line with the goal, since no tile marks that as a turn. */
    private void headForGoal(JumpTile tile, int vertical, int horizontal, int row, int col, long cost, int cells) {
        int down = Way.step(vertical);
        int across = Way.step(horizontal);
        int first = Math.min((goalRow() - row) * down, (goalCol() - col) * across);
        if (!wraps && (first < 0 || first >= cells)) {
            return;
        }
        for (long step = rows.stepsBetween(row, goalRow(), down); step >= 0 && step < cells; step += rows.period()) {
            run(tile, horizontal, row + (int) step * down, col + (int) step * across, cost + step * diagonal);
        }
        for (long step = cols.stepsBetween(col, goalCol(), across); step >= 0 && step < cells; step += cols.period()) {
            run(tile, vertical, row + (int) step * down, col + (int) step * across, cost + step * diagonal);
        }
    }
}
