package karst.actors.scene;

import java.util.List;
import karst.maze.Area;

/**
 * The walls in part of a grid, and under fog its floor too. It holds nothing of the grid, so any thread may draw it.
 */
sealed interface TerrainLayer {
    /** The kinds of surface that a cell can have. */
    enum Surface {
        FLOOR,
        WALL,
        /** A wall with open ground to its south, whose face is seen. */
        WALL_WITH_FACE
    }

    /** Cells side by side that look alike, with their light from 0 to 1. */
    record Strip(int row, int col, int length, Surface surface, double light) {}

    /** Walls cell by cell. */
    record Strips(List<Strip> strips) implements TerrainLayer {}

    /** Where cells are tiny: a pixel's share of wall from 0 to 255, row by row, to be stretched over an area. */
    @SuppressWarnings("ArrayRecordComponent") // It is never written again, nor compared.
    record Shading(Area area, int width, int height, byte[] shares) implements TerrainLayer {}

    /** Returns about how many cell graphics' worth of memory it takes. */
    default int weight() {
        return this instanceof Shading shading
                ? shading.shares().length / 32
                : ((Strips) this).strips().size();
    }
}
