package karst.wumpus.ui.view;

import karst.wumpus.cave.Cave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.classic.TunnelCaves;

/** Yob's first cave, flattened as his players did: rooms 1 to 5 outside, 16 to 20 inside, and the other ten between. */
public final class Dodecahedron {
    private static final long FINGERPRINT = TunnelCaves.yobs(0).fingerprint();

    private Dodecahedron() {}

    public static boolean is(Cave cave) {
        return cave instanceof TunnelCave && cave.fingerprint() == FINGERPRINT;
    }

    /** Returns how many rooms' widths a room is east of the middle. */
    public static double xOf(int room) {
        return radiusOf(room) * Math.sin(angleOf(room));
    }

    /** Returns how many it is south of the middle. */
    public static double yOf(int room) {
        return -radiusOf(room) * Math.cos(angleOf(room));
    }

    private static double radiusOf(int room) {
        return room <= 5 ? 4.3 : room <= 15 ? 2.6 : 1.2;
    }

    private static double angleOf(int room) {
        int tenths = room <= 5 ? 2 * (room - 1) : room <= 15 ? room - 8 : 2 * (room - 18) + 1;
        return tenths * Math.PI / 5;
    }
}
