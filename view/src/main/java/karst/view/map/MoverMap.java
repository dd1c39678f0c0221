package karst.view.map;

import java.util.List;
import java.util.Optional;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.CellCost;

/** A map as one mover meets it: its walls, what that mover pays for its ground, and the steps that it may take. */
public interface MoverMap {
    /** Returns the walls. */
    Maze maze();

    /** Tells whether any cell is water. */
    boolean hasWater();

    /** Tells whether a cell that the maze blocks is water, and no wall. */
    boolean isWater(int row, int col);

    /** Tells whether a cell is a wall. */
    default boolean isWall(int row, int col) {
        return !maze().isOpen(row, col) && !isWater(row, col);
    }

    /** Returns what the mover pays, or nothing if all ground is alike. */
    Optional<CellCost> terrain();

    /** Returns how the cells are joined. */
    GridTopology topology();

    /** Returns the mover's rectangle. */
    Footprint footprint();

    /** Returns the cells that others stand on. */
    List<Cell> occupied();

    /** Returns what the mover pays to enter a cell. */
    default double costAt(int row, int col) {
        return terrain().isPresent() ? terrain().get().get(row, col) : 1;
    }
}
