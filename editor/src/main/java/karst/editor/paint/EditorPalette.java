package karst.editor.paint;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import karst.editor.document.EditableCosts;
import karst.editor.search.Pin;
import karst.editor.search.Reach;
import karst.editor.search.Visibility;
import karst.path.Search.Algorithm;
import karst.view.ColorRamp;
import karst.view.Theme;

/** The editor's colours. */
public final class EditorPalette {
    static final Color FLOOR = new Color(0x1F1B29);
    public static final Color WALL = new Color(0x8B829E);
    static final Color WATER = new Color(0x2F6FA8);
    static final Color ROUTE = Theme.TORCH;
    static final Color LINK = new Color(0xC9A2FF);
    static final Color OCCUPIED = new Color(0x5FB7D4);

    private static final int HEAT_TONES = 256;
    private static final Color START = new Color(0x7BE495);
    private static final Color DIJKSTRA = new Color(0x3D7BFF);
    private static final Color A_STAR = new Color(0x1FD69A);
    private static final Color JUMP_POINT = new Color(0xFF6FD0);

    private static final Color SIGHT = new Color(0x8FE3FF);

    /** Moss to mud, for the costs from 2 to 9. */
    private static final List<Color> ROUGH = IntStream.rangeClosed(2, EditableCosts.HIGHEST_PAINTED)
            .mapToObj(cost ->
                    new ColorRamp(0x24402F, 0x565A26, 0x80401F).at((cost - 2.0) / (EditableCosts.HIGHEST_PAINTED - 2)))
            .toList();

    /** Only a file can hold these: ground that is cheaper than plain, and ground that cannot be entered. */
    private static final Color ROAD = new Color(0x2C3E5C);

    private static final Color BARRED = new Color(0x6E2438);

    private EditorPalette() {}

    public static Color ofCost(double cost) {
        if (cost <= EditableCosts.PLAIN) {
            return cost == EditableCosts.PLAIN ? FLOOR : ROAD;
        }
        return Double.isInfinite(cost)
                ? BARRED
                : ROUGH.get((int) Math.ceil(Math.min(EditableCosts.HIGHEST_PAINTED, cost)) - 2);
    }

    public static Color of(Visibility sight) {
        return switch (sight) {
            case CLEAR, OVER_EDGE -> SIGHT;
            case BLOCKED -> Theme.DANGER;
            case TOO_FAR -> Theme.FAINT_TEXT;
        };
    }

    public static Color of(Pin pin) {
        return pin.isStart() ? START : Theme.DANGER;
    }

    public static Color of(Algorithm algorithm) {
        return switch (algorithm) {
            case DIJKSTRA -> DIJKSTRA;
            case A_STAR -> A_STAR;
            case JUMP_POINT -> JUMP_POINT;
        };
    }

    /** Returns the colour, as ARGB, of each tone of a map's {@link MazeRaster}. */
    static int[] mapTones() {
        return IntStream.rangeClosed(0, MazeRaster.EDITED)
                .mapToObj(tone -> tone > MazeRaster.WALL ? Theme.TEXT : Theme.mix(FLOOR, WALL, shareOf(tone)))
                .mapToInt(Color::getRGB)
                .toArray();
    }

    /** Returns the same for the cells that a search has expanded. Only single points may outshine the walls. */
    static int[] expandedTones(Algorithm algorithm) {
        double opacity = switch (algorithm) {
            case DIJKSTRA -> 0.35;
            case A_STAR -> 0.3;
            case JUMP_POINT -> 1;
        };
        return IntStream.rangeClosed(0, MazeRaster.WALL)
                .map(tone -> Theme.faded(of(algorithm), opacity * Math.sqrt(shareOf(tone)))
                        .getRGB())
                .toArray();
    }

    /** Returns the colours of a heat map, as ARGB, from the nearest to the farthest. */
    static int[] heatTones() {
        return IntStream.range(0, HEAT_TONES)
                .mapToObj(tone -> ColorRamp.HEAT.at(tone / (HEAT_TONES - 1.0)))
                .mapToInt(Color::getRGB)
                .toArray();
    }

    /** Returns the tints, as ARGB, of the cells in a range from the cheapest to the dearest; or that of a view. */
    static int[] reachTones(Reach.Kind kind) {
        if (kind == Reach.Kind.VIEW) {
            return new int[] {Theme.faded(SIGHT, 0.27).getRGB()};
        }
        return IntStream.range(0, HEAT_TONES)
                .map(tone -> Theme.faded(START, 0.62 - 0.38 * tone / HEAT_TONES).getRGB())
                .toArray();
    }

    /** Returns the shade over the cells outside a range or a view. */
    static Color beyond(Reach.Kind kind) {
        return Theme.faded(Theme.NIGHT, kind == Reach.Kind.VIEW ? 0.5 : 0.15);
    }

    private static double shareOf(int tone) {
        return (double) tone / MazeRaster.WALL;
    }
}
