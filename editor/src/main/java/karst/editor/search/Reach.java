package karst.editor.search;

import java.util.function.ToDoubleFunction;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.MovementRange;
import karst.path.PathFinder;
import karst.sight.FieldOfView;

/**
 * The cells that the mover can go to, or see, from the start.
 *
 * @param kind which of the two
 * @param limit the budget or the radius
 * @param count how many cells there are
 * @param costs the cost of going to a cell, or 0 if it is seen; and infinity for any other
 */
public record Reach(Kind kind, int limit, int count, ToDoubleFunction<Cell> costs) {
    /** It is computed all at once, so it must be small enough for a frame. */
    public static final int HIGHEST_LIMIT = 60;

    /** A movement range, or a field of view. */
    public enum Kind {
        RANGE,
        VIEW
    }

    static Reach range(PathFinder finder, Cell start, int budget) {
        MovementRange range = finder.reachableFrom(start, budget);
        return new Reach(Kind.RANGE, budget, range.cells().size(), range::costTo);
    }

    static Reach view(ChunkedMaze maze, MoverSettings mover, Cell start, int radius) {
        FieldOfView view = Visibility.eyeOf(maze, mover).compute(start, radius);
        return new Reach(
                Kind.VIEW, radius, view.cells().size(), cell -> view.isVisible(cell) ? 0 : Double.POSITIVE_INFINITY);
    }

    public double costTo(Cell cell) {
        return costs.applyAsDouble(cell);
    }
}
