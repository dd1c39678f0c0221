package karst.path.grid;

import karst.maze.FloorPlan;

/** Where a mover fits, and what it pays to enter those cells. */
public interface Terrain extends FloorPlan {
    /** Returns the cost of a cell that is open. */
    double costOf(int row, int col);
}
