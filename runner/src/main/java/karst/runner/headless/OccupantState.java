package karst.runner.headless;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import karst.actors.art.BeanProperties;
import org.jspecify.annotations.Nullable;

/**
 * The class, cell, direction and colour of one occupant, which need not be an actor.
 *
 * @param className its binary name
 * @param row its cell's row
 * @param col its cell's column
 * @param direction in degrees, if it has one
 * @param color as {@code #rrggbb}, if it has one
 */
public record OccupantState(
        String className,
        int row,
        int col,
        @Nullable Integer direction,
        @Nullable String color) {

    /** Returns those of a grid, row by row. This calls the program's code. */
    public static List<OccupantState> allIn(Grid<?> grid) {
        List<OccupantState> all = new ArrayList<>();
        for (Location cell : grid.getOccupiedLocations()) {
            Object occupant = grid.get(cell);
            if (occupant != null) {
                all.add(of(occupant, cell));
            }
        }
        all.sort(Comparator.comparingInt(OccupantState::row).thenComparingInt(OccupantState::col));
        return all;
    }

    /** Asks an occupant by the getters that a window would use. */
    private static OccupantState of(Object occupant, Location cell) {
        Color color = BeanProperties.colorOf(occupant);
        return new OccupantState(
                occupant.getClass().getName(),
                cell.getRow(),
                cell.getCol(),
                BeanProperties.property(occupant, "direction") instanceof Integer degrees ? degrees : null,
                color == null ? null : "#" + HexFormat.of().toHexDigits(color.getRGB(), 6));
    }
}
