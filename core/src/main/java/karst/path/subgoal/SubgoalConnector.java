package karst.path.subgoal;

import karst.grid.Way;
import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;
import karst.path.jps.JumpPointLocator;
import karst.path.step.Neighborhood;
import karst.path.step.Step;

/**
 * Connects a start or a goal to the subgoal graph, by the first jumps out of it, as a {@link JumpPointLocator} makes
 * them, but read from a table. They land on {@link Subgoals}, and a shortest route to any other cell is either one jump
 * or passes a landing. One instance serves one thread.
 */
final class SubgoalConnector {
    private final Subgoals corners;
    private final JumpDistanceTable table;
    private final Neighborhood moves;

    // The cell looked from last, and how many steps the sweep to the right of each way took, or with four moves in it.
    private int row;
    private int col;
    private final int[] sweeps = new int[Way.COUNT];

    /** Takes a table whose stops are the turns. */
    SubgoalConnector(Subgoals corners, JumpDistanceTable table, Neighborhood moves) {
        this.corners = corners;
        this.table = table;
        this.moves = moves;
    }

    static JumpDistanceTable tableOf(BitBoard board, Neighborhood moves, Schedule schedule) {
        return new JumpDistanceTable(
                board,
                (word, way) -> moves == Neighborhood.EIGHT || Way.isHorizontal(way) ? board.turns(word, way) : 0,
                schedule);
    }

    /** Adds a link to each landing. */
    void lookFrom(int fromRow, int fromCol, PackedEdges landings) {
        row = fromRow;
        col = fromCol;
        for (int way = 0; way < Way.COUNT; way++) {
            if (JumpDistanceTable.meetsStop(table.entryAt(row, col), way)) {
                land(row, col, way, 0, landings);
            }
            if (moves == Neighborhood.EIGHT) {
                sweeps[way] = sweepDiagonally(way, landings);
            } else if (!Way.isHorizontal(way)) {
                sweeps[way] = sweepVertically(way, landings);
            }
        }
    }

    /** Tells whether one jump of the latest look passes a cell before it lands, or lands there. */
    boolean passes(int toRow, int toCol) {
        int rows = Math.abs(toRow - row);
        int cols = Math.abs(toCol - col);
        int vertical = toRow < row ? Way.NORTH : Way.SOUTH;
        int horizontal = toCol < col ? Way.WEST : Way.EAST;
        boolean eight = moves == Neighborhood.EIGHT;
        int swept = eight ? Math.min(rows, cols) : rows;
        if (swept > sweeps[eight && Way.rightOf(vertical) != horizontal ? horizontal : vertical]) {
            return false;
        }
        int bendRow = row + swept * Way.step(vertical);
        int bendCol = eight ? col + swept * Way.step(horizontal) : col;
        int way = bendRow == toRow ? horizontal : vertical;
        int reach = table.free(bendRow, bendCol, way)
                + (JumpDistanceTable.meetsStop(table.entryAt(bendRow, bendCol), way) ? 1 : 0);
        return Math.abs(toRow - bendRow) + Math.abs(toCol - bendCol) <= reach;
    }

    private int sweepDiagonally(int way, PackedEdges landings) {
        int right = Way.rightOf(way);
        int down = Step.down(Way.COUNT + way);
        int across = Step.across(Way.COUNT + way);
        int steps = 0;
        int entry = table.entryAt(row, col);
        while (JumpDistanceTable.allowsDiagonal(entry, way)) {
            steps += table.sweepToStop(row + steps * down, col + steps * across, way);
            entry = table.entryAt(row + steps * down, col + steps * across);
            if (JumpDistanceTable.meetsStop(entry, way)) {
                land(row + steps * down, col + steps * across, way, steps * Neighborhood.DIAGONAL, landings);
            }
            if (JumpDistanceTable.meetsStop(entry, right)) {
                land(row + steps * down, col + steps * across, right, steps * Neighborhood.DIAGONAL, landings);
            }
        }
        return steps;
    }

    private int sweepVertically(int way, PackedEdges landings) {
        int steps = table.free(row, col, way);
        for (int step = 1; step <= steps; step++) {
            int swept = row + step * Way.step(way);
            for (int side = Way.EAST; side < Way.COUNT; side += 2) {
                if (JumpDistanceTable.meetsStop(table.entryAt(swept, col), side)) {
                    land(swept, col, side, step * Neighborhood.STRAIGHT, landings);
                }
            }
        }
        return steps;
    }

    private void land(int fromRow, int fromCol, int way, long lengthSoFar, PackedEdges landings) {
        int steps = table.free(fromRow, fromCol, way) + 1;
        int corner = corners.numberOf(fromRow + steps * Way.rowStep(way), fromCol + steps * Way.colStep(way));
        landings.add(PackedEdges.of(lengthSoFar + steps * Neighborhood.STRAIGHT, corner));
    }
}
