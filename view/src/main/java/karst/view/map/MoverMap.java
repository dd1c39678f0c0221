package karst.view.map;

import java.util.Optional;
import karst.maze.Maze;
import karst.path.CellCost;

/** A map as one mover meets it: its walls, and what that mover pays for its ground. */
public interface MoverMap {
    /** Returns the walls. */
    Maze maze();

    /** Returns what the mover pays, or nothing if all ground is alike. */
    Optional<CellCost> terrain();

    /** Returns the side of the mover's square. */
    int moverSize();

    /** Returns what the mover pays to enter a cell. */
    default double costAt(int row, int col) {
        return terrain().isPresent() ? terrain().get().get(row, col) : 1;
    }
}
