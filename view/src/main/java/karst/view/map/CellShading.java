package karst.view.map;

import java.awt.Color;
import java.util.List;

/** A colouring of the ground of a map, with its legend. */
interface CellShading {
    Color FLOOR = new Color(0xF6F0E4);
    Color WATER = new Color(0xA9CFEA);
    Color BARRED = new Color(0x8A8598);

    /** Returns what the colours mean, or nothing if all the ground is plain. */
    List<ColorLegend> legends();

    Color colorAt(int row, int col);

    /** Tells whether a cell is hatched over its colour. */
    default boolean isHatched(int row, int col) {
        return false;
    }

    /** Tells whether a wall is drawn in ink, and not in this shading's colour. */
    default boolean inksWallAt(int row, int col) {
        return true;
    }
}
