package karst.view.map;

import java.util.List;
import karst.maze.Cell;
import karst.path.MovementRange;

/** A movement range to draw, with the query that it answers. */
public interface DrawnRange {
    /** Returns where the mover stands. */
    Cell start();

    /** Returns the cost of each cell. */
    MovementRange range();

    /** Returns the cells in range. */
    List<Cell> cells();
}
