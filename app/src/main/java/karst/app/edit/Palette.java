package karst.app.edit;

import java.awt.Color;
import java.util.stream.IntStream;
import karst.path.Search.Algorithm;
import karst.view.Theme;

/** The editor's colours. */
final class Palette {
    static final Color FLOOR = new Color(0x1F1B29);
    static final Color WALL = new Color(0x8B829E);
    static final Color ROUTE = Theme.TORCH;

    private static final Color START = new Color(0x7BE495);
    private static final Color DIJKSTRA = new Color(0x3D7BFF);
    private static final Color A_STAR = new Color(0x1FD69A);
    private static final Color JUMP_POINT = new Color(0xFF6FD0);

    private Palette() {}

    static Color of(Pin pin) {
        return pin == Pin.START ? START : Theme.DANGER;
    }

    static Color of(Algorithm algorithm) {
        return switch (algorithm) {
            case DIJKSTRA -> DIJKSTRA;
            case A_STAR -> A_STAR;
            case JUMP_POINT -> JUMP_POINT;
        };
    }

    /** Returns the colour, as ARGB, of each tone of a map's {@link Raster}. */
    static int[] mapTones() {
        return IntStream.rangeClosed(0, Raster.EDITED)
                .mapToObj(tone -> tone > Raster.WALL ? Theme.TEXT : Theme.mix(FLOOR, WALL, shareOf(tone)))
                .mapToInt(Color::getRGB)
                .toArray();
    }

    /** Returns the same for the cells that a search has expanded. Only single points may outshine the walls. */
    static int[] trailTones(Algorithm algorithm) {
        double opacity = switch (algorithm) {
            case DIJKSTRA -> 0.35;
            case A_STAR -> 0.3;
            case JUMP_POINT -> 1;
        };
        return IntStream.rangeClosed(0, Raster.WALL)
                .map(tone -> Theme.faded(of(algorithm), opacity * Math.sqrt(shareOf(tone)))
                        .getRGB())
                .toArray();
    }

    private static double shareOf(int tone) {
        return (double) tone / Raster.WALL;
    }
}
