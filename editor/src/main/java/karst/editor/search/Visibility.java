package karst.editor.search;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.sight.FieldOfView;
import karst.view.map.CellLayout;

/** Whether one cell lies in another's {@link FieldOfView}. */
public enum Visibility {
    CLEAR,

    /** Seen only by way of a joined edge. */
    OVER_EDGE,
    BLOCKED,
    TOO_FAR;

    static Visibility between(ChunkedMaze maze, MoverSettings mover, Cell from, Cell to) {
        if (eyeOf(maze, mover.withWrap(false, false)).canSee(from, to, FieldOfView.MAX_RADIUS)) {
            return CLEAR;
        }
        if (eyeOf(maze, mover).canSee(from, to, FieldOfView.MAX_RADIUS)) {
            return OVER_EDGE;
        }
        CellLayout layout = CellLayout.of(mover.moves());
        double distance = mover.moves().isHex()
                ? mover.moves().distance(from, to)
                : layout.centreOf(from).distance(layout.centreOf(to));
        return distance > FieldOfView.MAX_RADIUS ? TOO_FAR : BLOCKED;
    }

    static FieldOfView eyeOf(ChunkedMaze maze, MoverSettings mover) {
        return FieldOfView.over(maze).withMoves(mover.moves()).withWrap(mover.wrapsRows(), mover.wrapsCols());
    }

    public boolean isSeen() {
        return this == CLEAR || this == OVER_EDGE;
    }
}
