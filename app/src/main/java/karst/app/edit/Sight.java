package karst.app.edit;

import karst.maze.Area;
import karst.maze.Cell;
import karst.path.PathFinder;

/** Whether the mover could go from one cell to another in a straight line. */
enum Sight {
    CLEAR,
    BLOCKED,
    TOO_FAR;

    /** A line is checked all at once, so it must be short enough for a frame. */
    static final int FURTHEST = 10_000;

    static Sight between(PathFinder finder, Cell from, Cell to) {
        Area span = Area.between(from, to);
        if (Math.max(Areas.width(span), Areas.height(span)) - 1 > FURTHEST) {
            return TOO_FAR;
        }
        return finder.hasLineOfSight(from, to) ? CLEAR : BLOCKED;
    }
}
