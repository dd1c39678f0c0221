package karst.app.headless;

import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.HexFormat;
import karst.actors.art.BeanProperties;
import org.jspecify.annotations.Nullable;

/**
 * What is printed of one occupant, which need not be an actor.
 *
 * @param className its binary name
 * @param row its cell's row
 * @param col its cell's column
 * @param direction in degrees, if it has one
 * @param color as {@code #rrggbb}, if it has one
 */
public record Occupant(
        String className,
        int row,
        int col,
        @Nullable Integer direction,
        @Nullable String color) {

    /** Asks an occupant by the getters that a window would use. */
    public static Occupant of(Object occupant, Location cell) {
        Color color = BeanProperties.colorOf(occupant);
        return new Occupant(
                occupant.getClass().getName(),
                cell.getRow(),
                cell.getCol(),
                BeanProperties.property(occupant, "direction") instanceof Integer degrees ? degrees : null,
                color == null ? null : "#" + HexFormat.of().toHexDigits(color.getRGB(), 6));
    }
}
