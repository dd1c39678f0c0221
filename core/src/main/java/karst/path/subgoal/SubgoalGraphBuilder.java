package karst.path.subgoal;

import java.util.function.Consumer;
import karst.grid.Way;
import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;
import karst.path.jps.JumpPointLocator;
import karst.path.step.Neighborhood;
import karst.path.step.Step;

/**
 * Builds a {@link SubgoalGraph}, by linking each corner to those that it leads to <em>directly</em>: those for which no
 * wall and no other corner lies on any of the shortest routes over open ground.
 *
 * <p>It sweeps as a {@link JumpPointLocator} does, but stops at every corner, and each run looks no further than the
 * shortest before it.
 *
 * <pre>
 *   . . . > > C . D      from A, the corners B and C are direct; D lies behind C, and E beyond the runs before it
 *   . . / > > > . E
 *   . / > > > B . .
 *   A > > > > > #
 * </pre>
 */
final class SubgoalGraphBuilder {
    private static final int WORK_PER_RUN = 20;

    private final Subgoals corners;
    private final Schedule schedule;
    private final JumpDistanceTable table;
    private final PackedEdges links = new PackedEdges();

    /** For each way, how far a run may still look in the present sweep. */
    private final int[] room = new int[Way.COUNT];

    private SubgoalGraphBuilder(BitBoard board, Subgoals corners, Schedule schedule) {
        this.corners = corners;
        this.schedule = schedule;
        this.table = new JumpDistanceTable(board, (word, way) -> board.corners(word), schedule);
    }

    /** Schedules the linking of the corners. The graph is handed over unless it takes more than so many links. */
    static void link(
            BitBoard board,
            Subgoals corners,
            Neighborhood moves,
            long mostLinks,
            Schedule schedule,
            Consumer<SubgoalGraph> taker) {
        SubgoalGraphBuilder linker = new SubgoalGraphBuilder(board, corners, schedule);
        int[] firsts = new int[corners.count() + 1];
        schedule.forEach(corners.count(), corner -> {
            if (linker.links.count() <= mostLinks) {
                linker.linkFrom(corners.row(corner), corners.col(corner), moves);
                firsts[corner + 1] = linker.links.count();
            }
        });
        schedule.once(() -> {
            if (linker.links.count() <= mostLinks) {
                taker.accept(new SubgoalGraph(corners.count(), corners.cells(), moves, firsts, linker.links.toArray()));
            }
        });
    }

    private void linkFrom(int row, int col, Neighborhood moves) {
        for (int way = 0; way < Way.COUNT; way++) {
            room[way] = Integer.MAX_VALUE;
            run(row, col, way, 0);
        }
        for (int way = 0; way < Way.COUNT; way++) {
            if (moves == Neighborhood.EIGHT) {
                sweepDiagonally(row, col, way);
            } else if (!Way.isHorizontal(way)) {
                sweepVertically(row, col, way);
            }
        }
    }

    private void sweepDiagonally(int fromRow, int fromCol, int way) {
        int row = fromRow;
        int col = fromCol;
        room[way] = table.free(row, col, way);
        room[Way.rightOf(way)] = table.free(row, col, Way.rightOf(way));
        for (long length = Neighborhood.DIAGONAL;
                JumpDistanceTable.allowsDiagonal(table.entryAt(row, col), way);
                length += Neighborhood.DIAGONAL) {
            row += Step.down(Way.COUNT + way);
            col += Step.across(Way.COUNT + way);
            if (corners.contains(row, col)) {
                links.add(PackedEdges.of(length, corners.numberOf(row, col)));
                return;
            }
            run(row, col, way, length);
            run(row, col, Way.rightOf(way), length);
        }
    }

    private void sweepVertically(int row, int col, int way) {
        room[Way.EAST] = table.free(row, col, Way.EAST);
        room[Way.WEST] = table.free(row, col, Way.WEST);
        int steps = table.free(row, col, way);
        for (int step = 1; step <= steps; step++) {
            run(row + step * Way.step(way), col, Way.EAST, step * Neighborhood.STRAIGHT);
            run(row + step * Way.step(way), col, Way.WEST, step * Neighborhood.STRAIGHT);
        }
    }

    private void run(int row, int col, int way, long lengthSoFar) {
        int free = table.free(row, col, way);
        schedule.spend(WORK_PER_RUN);
        if (free < room[way]) {
            room[way] = free;
            if (JumpDistanceTable.meetsStop(table.entryAt(row, col), way)) {
                int corner = corners.numberOf(row + (free + 1) * Way.rowStep(way), col + (free + 1) * Way.colStep(way));
                links.add(PackedEdges.of(lengthSoFar + (free + 1) * Neighborhood.STRAIGHT, corner));
            }
        }
    }
}
