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
        int down = Way.step(vertical);
        int across = Way.step(horizontal);
        int skipped = 0;
        int steps = 1;
        while (true) {
            WallIndex index = walls;
            if (index != null && tiles.covers(fromRow + steps * down, fromCol + steps * across)) {
                int idle = Math.min(
                        idleSteps(index, vertical, fromRow + steps * down, fromCol),
                        idleSteps(index, horizontal, fromRow, fromCol + steps * across));
                steps += idle;
                skipped += idle;
            }
            int row = fromRow + steps * down;
            int col = fromCol + steps * across;
            long cost = fromCost + steps * diagonal;
            if (steps - skipped >= LONGEST || !tiles.covers(row, col)) {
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
                | turningBeyond(leavingCols >>> rowBit << colBit, vertical, horizontal, row, col) >>> colBit;
        turningRows = turningRows >>> colBit
                | turningBeyond(leavingRows >>> colBit << rowBit, horizontal, vertical, row, col) >>> rowBit;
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

    /**
     * Picks, of some lanes that leave a cell's tile, those that go on to a turn, or further than a run may. The lanes
     * are bits in the order of a way that crosses them.
     */
    private long turningBeyond(long lanes, int way, int crossing, int fromRow, int fromCol) {
        long turning = 0;
        long running = lanes;
        int row = fromRow;
        int col = fromCol;
        for (int entered = 0; running != 0 && entered < MOST_TILES; entered++) {
            int ahead = stepsToNextTile(way, row, col);
            row += ahead * Way.rowStep(way);
            col += ahead * Way.colStep(way);
            if (!tiles.covers(row, col)) {
                break;
            }
            JumpTile tile = tiles.tileAt(row, col);
            turning |= running & tile.turningLanes(way, crossing);
            running &= tile.leavingLanes(way, crossing);
        }
        return turning | running;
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
