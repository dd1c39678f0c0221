package info.gridworld.gui;

import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import karst.actors.art.BeanProperties;
import org.jspecify.annotations.Nullable;

/** A display that need not care about the size of a cell, or the direction of its occupant. */
public abstract class AbstractDisplay implements Display {

    /** Makes a display. */
    public AbstractDisplay() {}

    /** Draws an occupant facing north, in a square of side 1 whose middle is the origin. */
    public abstract void draw(@Nullable Object obj, Component comp, Graphics2D g2);

    /** Moves, scales and turns the graphics, and has the subclass draw. Lines are a pixel wide unless it says more. */
    @Override
    public void draw(@Nullable Object obj, Component comp, Graphics2D g2, Rectangle rect) {
        int side = Math.max(1, Math.min(rect.width, rect.height));
        Graphics2D unit = (Graphics2D) g2.create();
        try {
            unit.translate(rect.getCenterX(), rect.getCenterY());
            unit.scale(side, side);
            unit.rotate(Math.toRadians(BeanProperties.directionOf(obj)));
            unit.setStroke(new BasicStroke(1f / side));
            draw(obj, comp, unit);
        } finally {
            unit.dispose();
        }
    }

    /** Returns what an object's public getter of that name gives, or null if it has none or that fails. */
    public static @Nullable Object getProperty(@Nullable Object obj, String propertyName) {
        try {
            return BeanProperties.property(obj, propertyName);
        } catch (RuntimeException unreadable) {
            return null;
        }
    }
}
