package karst.app.path;

import java.awt.Color;
import java.util.Optional;

/** A way to colour the ground of a map. */
interface Tint {
    Color FLOOR = new Color(0xF6F0E4);
    Color BARRED = new Color(0x8A8598);

    /** Returns what the colours mean, or nothing if all the ground is plain. */
    Optional<Key> key();

    Color colorAt(int row, int col);

    /** Tells whether a cell is hatched over its colour. */
    default boolean isHatched(int row, int col) {
        return false;
    }
}
