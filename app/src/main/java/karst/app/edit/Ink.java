package karst.app.edit;

import java.util.List;
import java.util.stream.IntStream;
import karst.maze.Area;

/**
 * What the tools draw: walls, or terrain of some cost. Drawing or erasing the one leaves the other as it is.
 *
 * @param cost from 1 to {@link #DEAREST}, or 0 for walls
 */
record Ink(int cost) {
    static final int DEAREST = 9;
    static final Ink WALL = new Ink(0);
    static final List<Ink> ALL =
            IntStream.rangeClosed(0, DEAREST).mapToObj(Ink::new).toList();

    boolean isWall() {
        return equals(WALL);
    }

    String label() {
        return isWall() ? "Wall" : "Cost " + cost;
    }

    /** Draws or erases some rectangles, as part of the edit under way. */
    void apply(Editor editor, List<Area> areas, boolean erase) {
        if (isWall()) {
            editor.fill(areas, erase);
        } else {
            editor.fillCost(areas, erase ? Terrain.PLAIN : cost);
        }
    }
}
