package karst.path.jps;

import static karst.path.step.Neighborhood.STRAIGHT;

import karst.grid.Way;
import karst.path.step.Axis;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * The jumps of jump point search (Harabor and Grastien, 2011 and 2014): from a cell to the next ones where a shortest
 * route may have to turn.
 *
 * <p>A grid has a great many equally short routes, which differ only in the order of their steps. It is enough to look
 * at one order: first a <em>sweep</em> (diagonal with eight moves, vertical with four), then a straight <em>run</em>.
 * A run ends at a turn, where a wall beside it has ended (see {@link JumpTile}), and there the jump lands. The cells of
 * a sweep are never landed on: each just starts its own runs.
 *
 * <p>If corners may be cut, a run also lands diagonally past the end of the wall, on the forced neighbour. Over a
 * joined edge, a jump goes on among images of cells to the end of the tile, and lands. With a {@link WallIndex},
 * it skips the tiles in which it cannot stop.
 */
public abstract sealed class JumpPointLocator permits EightWayLocator, FourWayLocator {
    /** A sweep or run lands where it is once it has read so many tiles, so that no jump can swallow a search. */
    static final int MOST_TILES = 4;

    static final int LONGEST = MOST_TILES * JumpTile.SIDE;

    /** Hears where jumps end. */
    interface Landing {
        /** Takes a cell or an image of it, the length of the route to it, and a {@link PackedJump}'s ways and flags. */
        void land(int row, int col, long length, int ways);
    }

    final Landing landing;
    final Axis rows;
    final Axis cols;
    final boolean wraps;
    final long diagonal;
    TileWindow tiles;

    @Nullable
    WallIndex walls;

    private final boolean cutsCorners;
    private int goalRow;
    private int goalCol;

    JumpPointLocator(StepRule rule, long diagonal, TileWindow tiles, Landing landing) {
        this.rows = rule.rows();
        this.cols = rule.cols();
        this.wraps = rule.wraps();
        this.cutsCorners = rule.cutsCorners();
        this.diagonal = diagonal;
        this.tiles = tiles;
        this.landing = landing;
    }

    /** Takes the rule of some squares, and the length of a diagonal step. */
    static JumpPointLocator of(StepRule rule, long diagonal, TileWindow tiles, Landing landing) {
        return rule.moves() == Neighborhood.FOUR
                ? new FourWayLocator(rule, diagonal, tiles, landing)
                : new EightWayLocator(rule, diagonal, tiles, landing);
    }

    /** Starts the runs and sweeps that leave a cell in a set of ways. */
    abstract void expand(int row, int col, long cost, int ways);

    /** Makes jumps land at a cell, turn or not. */
    final void aimAt(int row, int col) {
        goalRow = row;
        goalCol = col;
    }

    /** Runs from a cell of a tile and lands where that ends, if anywhere. Tells whether even one step was free. */
    final boolean run(JumpTile first, int way, int row, int col, long cost) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        int line = Way.lineOf(way, row, col);
        int lane = JumpTile.laneOf(way, line);
        int bit = JumpTile.bitOf(way, row ^ col ^ line);
        JumpTile tile = first;
        long stops = tile.stops(lane) & (-1L << bit);
        int steps = -bit;
        for (int entered = 0; stops == 0 && entered < MOST_TILES; entered++) {
            int ahead = steps + stepsToNextTile(way, row + steps * down, col + steps * across);
            if (wraps && !tiles.covers(row + ahead * down, col + ahead * across)) {
                break;
            }
            steps = ahead;
            tile = tiles.tileAt(row + steps * down, col + steps * across);
            stops = tile.stops(lane);
        }
        // A run that is cut short ends as at a turn, with the step out of its last tile.
        int stop = Long.numberOfTrailingZeros(stops | Long.MIN_VALUE);
        int goesOn = (int) (~tile.blocked(lane) >>> stop) & 1;
        steps += stop;
        if (cutsCorners || tile.hasMarks()) {
            landAround(tile, way, stop, row + steps * down, col + steps * across, cost + steps * STRAIGHT);
        }
        steps += goesOn;
        if ((wraps || line == Way.lineOf(way, goalRow, goalCol)) && reachesGoal(way, row, col, cost, steps)) {
            return true;
        }
        if (goesOn != 0) {
            int ways = cutsCorners ? Way.setOf(way) : tile.waysAfter(way, lane, stop);
            landing.land(row + steps * down, col + steps * across, cost + steps * STRAIGHT, ways);
        }
        return steps != 0;
    }

    final int goalRow() {
        return goalRow;
    }

    final int goalCol() {
        return goalCol;
    }

    final boolean isGoal(int row, int col) {
        return rows.wrap(row) == goalRow && cols.wrap(col) == goalCol;
    }

    /** Returns how far it is from a cell to the same cell of the next tile in which a run may stop. */
    final int stepsToNextTile(int way, int row, int col) {
        return walls == null ? JumpTile.SIDE : JumpTile.SIDE * walls.tilesToNextStop(way, row, col);
    }

    /**
     * Returns how many steps a sweep can skip in some way from a cell, since no run across it meets a turn or the goal.
     */
    final int idleSteps(WallIndex index, int way, int row, int col) {
        int line = Way.isHorizontal(way) ? col : row;
        int toGoal = ((Way.isHorizontal(way) ? goalCol : goalRow) - line) * Way.step(way);
        return Math.min(index.stepsToTurns(way, line), toGoal < 0 ? Integer.MAX_VALUE : toGoal);
    }

    /** Lands on the goal if that is at most so many steps along a run, and tells whether it is. */
    private boolean reachesGoal(int way, int row, int col, long cost, int mostSteps) {
        int steps = Way.isHorizontal(way)
                ? cols.stepsBetween(col, goalCol, Way.step(way))
                : rows.stepsBetween(row, goalRow, Way.step(way));
        int endRow = row + steps * Way.rowStep(way);
        int endCol = col + steps * Way.colStep(way);
        boolean reaches = steps >= 0 && steps <= mostSteps && isGoal(endRow, endCol);
        if (reaches) {
            landing.land(endRow, endCol, cost + steps * STRAIGHT, Way.NONE);
        }
        return reaches;
    }

    /** Lands on the cell at which a run has stopped if it is marked, and past each corner that it may cut. */
    private void landAround(JumpTile tile, int way, int stop, int row, int col, long cost) {
        int lane = JumpTile.laneOf(way, Way.lineOf(way, row, col));
        if (tile.isMarked(lane, stop)) {
            landing.land(row, col, cost, Way.NONE);
        }
        int sides = cutsCorners ? tile.waysAfter(way, lane, stop) ^ Way.setOf(way) : Way.NONE;
        for (; sides != 0; sides &= sides - 1) {
            int side = Integer.numberOfTrailingZeros(sides);
            landing.land(
                    row + Way.rowStep(way) + Way.rowStep(side),
                    col + Way.colStep(way) + Way.colStep(side),
                    cost + diagonal,
                    Way.setOf(way) | Way.setOf(side) | PackedJump.CUTS_CORNER);
        }
    }
}
