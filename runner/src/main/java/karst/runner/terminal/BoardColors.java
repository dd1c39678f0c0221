package karst.runner.terminal;

import static org.jline.utils.AttributedStyle.DEFAULT;

import java.awt.Color;
import karst.console.screen.TerminalCapabilities.Palette;
import karst.view.Theme;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/**
 * Turns tiles into a terminal's colours. With 256 of them, the board brings a dark floor of its own, since the user's
 * background is unknown, and colours that would be lost on it are lightened. With eight, a colour is its nearest hue.
 */
final class BoardColors {
    private static final Color FLOOR = new Color(0x262626);
    private static final Color DOT = new Color(0x585858);
    private static final Color WALL = new Color(0x626262);
    private static final Color REMEMBERED_FLOOR = new Color(0x1C1C1C);
    private static final Color REMEMBERED_WALL = new Color(0x3A3A3A);
    private static final Color UNSEEN = new Color(0x080808);
    private static final Color PLAIN_INK = new Color(0xE4E4E4);

    private static final float LEAST_BRIGHTNESS = 0.6f;

    /** Out of 255. Pure blue is at full brightness, and still too dark. */
    private static final int LEAST_LUMA = 65;

    /** Channels that are closer together than this make a grey. */
    private static final int LEAST_CHROMA = 24;

    private BoardColors() {}

    /** Returns the style of a tile's text. */
    static AttributedStyle styleOf(Tile tile, Palette palette) {
        boolean isOccupant = tile.kind() == Tile.Kind.OCCUPANT;
        AttributedStyle weight = isOccupant ? DEFAULT.bold() : DEFAULT;
        if (palette == Palette.RICH) {
            return weight.foreground(indexOf(inkOf(tile))).background(indexOf(groundOf(tile)));
        }
        if (!isOccupant) {
            return tile.kind() == Tile.Kind.WALL ? DEFAULT : DEFAULT.faint();
        }
        AttributedStyle coloured = inHue(weight, tile.fill() != null ? tile.fill() : tile.ink(), palette);
        return tile.fill() != null ? coloured.inverse() : coloured;
    }

    /** Returns the style of an upper half block, in 256 colours, that shows one tile above another. */
    static AttributedStyle styleOfHalves(Tile upper, @Nullable Tile lower) {
        AttributedStyle style = DEFAULT.foreground(indexOf(dotOf(upper)));
        return lower == null ? style : style.background(indexOf(dotOf(lower)));
    }

    private static Color dotOf(Tile tile) {
        return switch (tile.kind()) {
            case OCCUPANT -> legible(tile.fill() != null ? tile.fill() : tile.ink());
            case WALL, REMEMBERED_WALL -> REMEMBERED_WALL;
            default -> groundOf(tile);
        };
    }

    private static Color groundOf(Tile tile) {
        return switch (tile.kind()) {
            case OCCUPANT -> tile.fill() != null ? tile.fill() : FLOOR;
            case REMEMBERED_FLOOR -> REMEMBERED_FLOOR;
            case WALL -> WALL;
            case REMEMBERED_WALL -> REMEMBERED_WALL;
            case UNSEEN -> UNSEEN;
            default -> FLOOR;
        };
    }

    private static Color inkOf(Tile tile) {
        Color fill = tile.fill();
        if (fill != null) {
            Color contrasting = lumaOf(fill) < 128 ? Color.WHITE : Color.BLACK;
            return tile.ink() == null || fill.equals(tile.ink()) ? contrasting : tile.ink();
        }
        return switch (tile.kind()) {
            case OCCUPANT -> legible(tile.ink());
            case WALL -> WALL;
            case REMEMBERED_WALL, REMEMBERED_FLOOR -> REMEMBERED_WALL;
            default -> DOT;
        };
    }

    private static Color legible(@Nullable Color ink) {
        if (ink == null) {
            return PLAIN_INK;
        }
        float[] hsb = Color.RGBtoHSB(ink.getRed(), ink.getGreen(), ink.getBlue(), null);
        Color bright = Color.getHSBColor(hsb[0], isGrey(ink) ? 0 : hsb[1], Math.max(hsb[2], LEAST_BRIGHTNESS));
        double lacking = (LEAST_LUMA - lumaOf(bright)) / Math.max(1, 255 - lumaOf(bright));
        return Theme.mix(bright, Color.WHITE, Math.max(0, lacking));
    }

    /** A grey keeps the terminal's own ink, which reads on its background. */
    private static AttributedStyle inHue(AttributedStyle style, @Nullable Color color, Palette palette) {
        if (palette == Palette.NONE || color == null || isGrey(color)) {
            return style;
        }
        int middle = (peakOf(color) + troughOf(color)) / 2;
        return style.foreground((color.getRed() > middle ? AttributedStyle.RED : 0)
                | (color.getGreen() > middle ? AttributedStyle.GREEN : 0)
                | (color.getBlue() > middle ? AttributedStyle.BLUE : 0));
    }

    /** Returns the nearest of xterm's 24 greys, or of its cube of six levels: 0, 95, 135, 175, 215 and 255. */
    private static int indexOf(Color color) {
        if (isGrey(color)) {
            return 232 + (int) Math.max(0, Math.min(23, Math.round((lumaOf(color) - 8) / 10)));
        }
        return 16 + 36 * levelOf(color.getRed()) + 6 * levelOf(color.getGreen()) + levelOf(color.getBlue());
    }

    private static int levelOf(int channel) {
        return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
    }

    private static boolean isGrey(Color color) {
        return peakOf(color) - troughOf(color) < LEAST_CHROMA;
    }

    private static int peakOf(Color color) {
        return Math.max(color.getRed(), Math.max(color.getGreen(), color.getBlue()));
    }

    private static int troughOf(Color color) {
        return Math.min(color.getRed(), Math.min(color.getGreen(), color.getBlue()));
    }

    private static double lumaOf(Color color) {
        return 0.30 * color.getRed() + 0.59 * color.getGreen() + 0.11 * color.getBlue();
    }
}
