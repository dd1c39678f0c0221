package info.gridworld.actor;

import java.awt.Color;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stays where it is, and darkens a little in every step. */
@SuppressWarnings("this-escape") // Constructors must call setColor.
public class Flower extends Actor {
    private static final int PERCENT_KEPT = 95;

    /** Makes a pink flower. */
    public Flower() {
        this(Color.PINK);
    }

    /** Makes a flower of a colour. */
    public Flower(@Nullable Color initialColor) {
        setColor(initialColor);
    }

    /** Darkens by a twentieth. */
    @Override
    public void act() {
        Color color = Objects.requireNonNull(getColor(), "a flower with a null colour cannot darken");
        setColor(new Color(darker(color.getRed()), darker(color.getGreen()), darker(color.getBlue())));
    }

    private static int darker(int channel) {
        return channel * PERCENT_KEPT / 100;
    }
}
