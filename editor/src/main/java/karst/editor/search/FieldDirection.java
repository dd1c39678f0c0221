package karst.editor.search;

import java.util.List;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.FlowField;
import karst.path.PathFinder;
import karst.view.map.Areas;

/** Which way a field leads: toward the goals, or away from them. */
public enum FieldDirection {
    CHASE,
    FLEE;

    /** How far the field of a larger map reaches, in cost. */
    public static final int RANGE = 500;

    private static final long MOST_CELLS_COVERED = 1 << 22;

    public static boolean coversAllOf(ChunkedMaze maze) {
        return Areas.cells(Areas.whole(maze)) <= MOST_CELLS_COVERED;
    }

    FlowField compute(PathFinder finder, ChunkedMaze maze, List<Cell> goals) {
        if (coversAllOf(maze)) {
            return this == CHASE ? finder.flowTo(goals) : finder.flowAwayFrom(goals);
        }
        return this == CHASE ? finder.flowTo(goals, RANGE) : finder.flowAwayFrom(goals, RANGE);
    }
}
