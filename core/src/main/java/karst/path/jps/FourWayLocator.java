package karst.path.jps;

import static karst.path.step.Neighborhood.STRAIGHT;

import karst.grid.Way;
import karst.path.step.StepRule;

/** Jumps with four moves: sweeps are vertical, and run both east and west. */
final class FourWayLocator extends JumpPointLocator {

    FourWayLocator(StepRule rule, long diagonal, TileWindow tiles, Landing landing) {
        super(rule, diagonal, tiles, landing);
    }

    @Override
    void expand(int row, int col, long cost, int ways) {
        JumpTile tile = tiles.tileAt(row, col);
        // Sweeps come last, so that on a tie a paused sweep resumes before the runs that it has left behind.
        for (int way = Way.EAST; way < Way.COUNT; way += 2) {
            if (Way.isIn(ways, way)) {
                run(tile, way, row, col, cost);
            }
        }
        for (int way = Way.NORTH; way < Way.COUNT; way += 2) {
            if (Way.isIn(ways, way)) {
                sweep(way, row, col, cost);
            }
        }
    }

    private void sweep(int way, int fromRow, int col, long fromCost) {
        int lane = JumpTile.laneOf(way, col);
        int row = fromRow;
        JumpTile tile = tiles.tileAt(row, col);
        for (int step = 1; (tile.blocked(lane) >>> JumpTile.bitOf(way, row) & 1) == 0; step++) {
            row += Way.step(way);
            WallIndex index = walls;
            row += index == null ? 0 : idleSteps(index, way, row, col) * Way.step(way);
            long cost = fromCost + Math.abs(row - fromRow) * STRAIGHT;
            if (step == LONGEST || !tiles.covers(row, col) || isGoal(row, col)) {
                landing.land(row, col, cost, Way.setOf(way) | Way.setOf(Way.EAST) | Way.setOf(Way.WEST));
                return;
            }
            tile = tiles.tileAt(row, col);
            run(tile, Way.EAST, row, col, cost);
            run(tile, Way.WEST, row, col, cost);
        }
    }
}
