package karst.editor.search;

import karst.maze.Area;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.view.map.Areas;

/** The result of a line-of-sight test: whether the mover could go from one cell to another in a straight line. */
public enum Visibility {
    CLEAR,
    BLOCKED,
    TOO_FAR;

    /** A line is checked all at once, so it must be short enough for a frame. */
    static final int FURTHEST = 10_000;

    public static Visibility between(PathFinder finder, Cell from, Cell to) {
        Area span = Area.between(from, to);
        if (Math.max(Areas.width(span), Areas.height(span)) - 1 > FURTHEST) {
            return TOO_FAR;
        }
        return finder.hasLineOfSight(from, to) ? CLEAR : BLOCKED;
    }
}
