package karst.actors.scene;

import java.awt.Color;

/**
 * The colours of a grid.
 *
 * @param outside beyond the grid
 * @param floor an empty cell
 * @param lines between the cells
 * @param invalid a cell that is not valid
 * @param ink text that has no colour of its own
 */
public record Palette(Color outside, Color floor, Color lines, Color invalid, Color ink) {
    public static final Palette LIGHT = new Palette(
            new Color(0xE7E2D6), new Color(0xFFFDF8), new Color(0xDDD7C9), new Color(0x9A979E), Color.BLACK);

    /** Its floor is only dusky, since a black rock must still show on it. */
    public static final Palette DARK = new Palette(
            new Color(0x0B0A10), new Color(0x3F3B4D), new Color(0x2C2937), new Color(0x1B1A1F), new Color(0xF1E8D8));
}
