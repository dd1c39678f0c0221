package karst.app.run;

import info.gridworld.grid.Location;
import java.awt.Color;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.HexFormat;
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
record Occupant(
        String className,
        int row,
        int col,
        @Nullable Integer direction,
        @Nullable String color) {

    /** Asks an occupant by the getters that a window would use. */
    static Occupant of(Object occupant, Location cell) {
        Object color = occupant instanceof Color ? occupant : ask(occupant, "getColor");
        return new Occupant(
                occupant.getClass().getName(),
                cell.getRow(),
                cell.getCol(),
                ask(occupant, "getDirection") instanceof Integer degrees ? degrees : null,
                color instanceof Color known ? "#" + HexFormat.of().toHexDigits(known.getRGB(), 6) : null);
    }

    private static @Nullable Object ask(Object occupant, String getter) {
        try {
            Method method = occupant.getClass().getMethod(getter);
            return method.trySetAccessible() ? method.invoke(occupant) : null;
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            throw thrown.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new UndeclaredThrowableException(thrown.getCause());
        } catch (NoSuchMethodException | IllegalAccessException hasNone) {
            return null;
        }
    }
}
