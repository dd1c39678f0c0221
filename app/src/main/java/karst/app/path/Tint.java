package karst.app.path;

import java.awt.Color;
import java.util.List;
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

    /** Returns the colour at a share of the way, from 0 to 1, through evenly spaced colours. */
    static Color along(List<Color> ramp, double share) {
        double place = Math.max(0, Math.min(1, share)) * (ramp.size() - 1);
        int below = Math.min((int) place, ramp.size() - 2);
        return mix(ramp.get(below), ramp.get(below + 1), place - below);
    }

    static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
                (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }
}
