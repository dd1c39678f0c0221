package karst.actors.scene;

import info.gridworld.gui.Display;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.Optional;
import javax.swing.JPanel;
import karst.actors.art.BeanProperties;
import karst.actors.art.ClassImages;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/** The renderer of each class of occupant: its own display or picture, or a superclass's, or else text. */
public final class OccupantRenderers {
    private static final int LONGEST_TEXT = 8;
    private static final int LARGEST_DISPLAY = 512;

    private static final ClassValue<Renderer> RENDERERS = new ClassValue<>() {
        @Override
        protected Renderer computeValue(Class<?> type) {
            if (type == Object.class || type.getSuperclass() == null) {
                return OccupantRenderers::label;
            }
            return byDisplay(type).or(() -> byPicture(type)).orElseGet(() -> get(type.getSuperclass()));
        }
    };

    private interface Renderer {
        CellGraphic of(@Nullable Object occupant, int side);
    }

    private OccupantRenderers() {}

    /** Runs the occupant's getters, and any display of its class. */
    static CellGraphic graphicOf(Object occupant, int side) {
        return RENDERERS.get(occupant.getClass()).of(occupant, side);
    }

    /** Returns a picture of a class for a menu, if it has one. A display that cannot draw null has none. */
    public static Optional<BufferedImage> iconOf(Class<?> type, int side) {
        try {
            return RENDERERS.get(type).of(null, side) instanceof CellGraphic.Bitmap icon
                    ? Optional.of(icon.image())
                    : Optional.empty();
        } catch (RuntimeException wantsAnOccupant) {
            return Optional.empty();
        }
    }

    private static Optional<Renderer> byDisplay(Class<?> type) {
        try {
            Class<?> named = Class.forName(type.getName() + "Display", false, type.getClassLoader());
            if (!Display.class.isAssignableFrom(named)) {
                return Optional.empty();
            }
            Constructor<?> constructor = named.getDeclaredConstructor();
            constructor.trySetAccessible();
            Display display = (Display) constructor.newInstance();
            Component surface = new JPanel();
            return Optional.of((occupant, side) -> drawn(display, surface, occupant, Math.min(side, LARGEST_DISPLAY)));
        } catch (ClassNotFoundException | NoSuchMethodException | NoClassDefFoundError none) {
            return Optional.empty();
        } catch (ReflectiveOperationException failure) {
            System.err.println("karst: " + type.getName() + "Display cannot be made: " + failure.getCause());
            return Optional.empty();
        }
    }

    private static CellGraphic drawn(Display display, Component surface, @Nullable Object occupant, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = Theme.smooth(image.createGraphics());
        try {
            graphics.setColor(Color.BLACK);
            display.draw(occupant, surface, graphics, new Rectangle(side, side));
        } finally {
            graphics.dispose();
        }
        return new CellGraphic.Bitmap(image, 0);
    }

    private static Optional<Renderer> byPicture(Class<?> type) {
        try {
            return ClassImages.of(type)
                    .map(pictures -> (occupant, side) -> new CellGraphic.Bitmap(
                            pictures.imageOf(occupant, side), BeanProperties.directionOf(occupant)));
        } catch (IOException damaged) {
            System.err.println("karst: " + damaged.getMessage());
            return Optional.empty();
        }
    }

    private static CellGraphic label(@Nullable Object occupant, int unusedSide) {
        Object given = BeanProperties.property(occupant, "text");
        String text = given != null ? given.toString() : occupant instanceof Color ? "" : String.valueOf(occupant);
        Color fill = BeanProperties.colorOf(occupant);
        Color ink = BeanProperties.property(occupant, "textColor") instanceof Color own
                ? own
                : fill == null ? null : Color.BLACK;
        if (ink != null && ink.equals(fill)) {
            ink = new Color(~ink.getRGB());
        }
        return new CellGraphic.Label(fill, shortened(String.valueOf(text)), ink);
    }

    private static String shortened(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST_TEXT;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "...";
    }
}
