package karst.actors.scene;

import java.awt.Color;
import karst.view.Theme;

/**
 * The colours of a grid.
 *
 * @param outside beyond the grid
 * @param floor an empty cell
 * @param lines between the cells
 * @param invalid a cell that is not valid
 * @param wall the top of a maze's wall
 * @param ink text that has no colour of its own
 */
public record GridPalette(Color outside, Color floor, Color lines, Color invalid, Color wall, Color ink) {
    public static final GridPalette LIGHT = new GridPalette(
            new Color(0xE7E2D6),
            new Color(0xFFFDF8),
            new Color(0xDDD7C9),
            new Color(0x9A979E),
            new Color(0x6B657A),
            Color.BLACK);

    /** Its floor is only dusky, since a black rock must still show on it. */
    public static final GridPalette DARK = new GridPalette(
            new Color(0x0B0A10),
            new Color(0x3F3B4D),
            new Color(0x2C2937),
            new Color(0x1B1A1F),
            new Color(0xA39BB0),
            new Color(0xF1E8D8));

    /** Returns the same around another floor, with lines, walls and ink that show on that. */
    GridPalette withFloor(Color wanted) {
        Color opaque = new Color(wanted.getRGB());
        GridPalette suited =
                0.30 * wanted.getRed() + 0.59 * wanted.getGreen() + 0.11 * wanted.getBlue() < 125 ? DARK : LIGHT;
        return new GridPalette(outside, opaque, Theme.mix(opaque, suited.ink, 0.15), invalid, suited.wall, suited.ink);
    }
}
