package karst.editor.search;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.sight.FieldOfView;
import karst.view.map.CellLayout;

/** Whether one cell lies in another's {@link FieldOfView}. */
public enum Visibility {
    CLEAR,

    /** Seen only over a joined edge, the shorter way round. */
    OVER_EDGE,
    BLOCKED,
    TOO_FAR;

    static Visibility between(ChunkedMaze maze, MoverSettings mover, Cell from, Cell to) {
        if (eyeOf(maze, mover.withWrap(false, false)).canSee(from, to, FieldOfView.MAX_RADIUS)) {
            return CLEAR;
        }
        // Only the shorter way round is tried: a small map repeats a million times within the largest radius.
        Cell copy = mover.wrapOn(maze).nearestCopy(to, from);
        CellLayout layout = CellLayout.of(mover.moves());
        double distance = mover.moves().isHex()
                ? mover.moves().distance(from, copy)
                : layout.centreOf(from).distance(layout.centreOf(copy));
        if (distance > FieldOfView.MAX_RADIUS) {
            return TOO_FAR;
        }
        return !copy.equals(to) && eyeOf(maze, mover).canSee(from, to, (int) Math.round(distance))
                ? OVER_EDGE
                : BLOCKED;
    }

    static FieldOfView eyeOf(ChunkedMaze maze, MoverSettings mover) {
        return FieldOfView.over(maze).withMoves(mover.moves()).withWrap(mover.wrapsRows(), mover.wrapsCols());
    }

    public boolean isSeen() {
        return this == CLEAR || this == OVER_EDGE;
    }
}
