package karst.path.jps;

import karst.grid.Way;
import karst.path.grid.Neighborhood;

/**
 * The jumps of jump point search (Harabor and Grastien, 2011 and 2014): from a cell to the next ones where a shortest
 * route may have to turn.
 *
 * <p>A grid has a great many equally short routes, which differ only in the order of their steps. It is enough to look
 * at one order: first a <em>sweep</em> (diagonal with eight moves, vertical with four), then a straight <em>run</em>.
 * A run ends at a turn, where a wall beside it has ended (see {@link JumpTile}), and there the jump lands. The cells of
 * a sweep are never landed on: each just starts its own runs.
 */
public abstract sealed class JumpPointLocator permits EightWayLocator, FourWayLocator {
    /** A sweep or run that goes on for this long lands where it is, so that an empty world cannot swallow a search. */
    static final int LONGEST = 4 * JumpTile.SIDE;

    /** Hears where jumps end. */
    interface Landing {
        /** Takes a cell, the length of the route to it, and the set of ways in which that may go on. */
        void land(int row, int col, long length, int ways);
    }

    final Landing landing;
    JumpTileCache tiles;
    private int goalRow;
    private int goalCol;

    JumpPointLocator(JumpTileCache tiles, Landing landing) {
        this.tiles = tiles;
        this.landing = landing;
    }

    static JumpPointLocator of(Neighborhood moves, JumpTileCache tiles, Landing landing) {
        return switch (moves) {
            case FOUR -> new FourWayLocator(tiles, landing);
            case EIGHT -> new EightWayLocator(tiles, landing);
        };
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
        long stops = (tile.blocked(lane) | tile.turns(lane)) & (-1L << bit);
        int steps = -bit;
        while (stops == 0 && steps + JumpTile.SIDE <= LONGEST) {
            steps += JumpTile.SIDE;
            tile = tiles.tileAt(row + steps * down, col + steps * across);
            stops = tile.blocked(lane) | tile.turns(lane);
        }
        // A run that is cut short ends as at a turn, with the step out of its last tile.
        int stop = Long.numberOfTrailingZeros(stops | Long.MIN_VALUE);
        int goesOn = (int) (~tile.blocked(lane) >>> stop) & 1;
        steps += stop + goesOn;

        if (line == Way.lineOf(way, goalRow, goalCol)) {
            int stepsToGoal = (goalRow - row) * down + (goalCol - col) * across;
            if (stepsToGoal > 0 && stepsToGoal <= steps) {
                reachGoal(cost + stepsToGoal * Neighborhood.STRAIGHT);
                return true;
            }
        }
        if (goesOn != 0) {
            long length = cost + steps * Neighborhood.STRAIGHT;
            landing.land(row + steps * down, col + steps * across, length, tile.waysAfter(way, lane, stop));
        }
        return steps != 0;
    }

    final int goalRow() {
        return goalRow;
    }

    final int goalCol() {
        return goalCol;
    }

    final void reachGoal(long cost) {
        landing.land(goalRow, goalCol, cost, Way.NONE);
    }

    final boolean isGoal(int row, int col) {
        return row == goalRow && col == goalCol;
    }
}
