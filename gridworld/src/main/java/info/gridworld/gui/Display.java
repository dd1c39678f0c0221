package info.gridworld.gui;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * Draws occupants. A class named {@code CrabDisplay} that implements this, and has a constructor without arguments,
 * draws every {@code Crab}.
 */
public interface Display {

    /** Draws an occupant within a rectangle. For an icon in a menu, the occupant is null. */
    void draw(@Nullable Object obj, Component c, Graphics2D g2, Rectangle rect);
}
