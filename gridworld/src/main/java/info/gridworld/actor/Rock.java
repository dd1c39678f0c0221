package info.gridworld.actor;

import java.awt.Color;
import org.jspecify.annotations.Nullable;

/** Does nothing. Bugs cannot pass it, and critters do not eat it. */
@SuppressWarnings("this-escape") // Constructors must call setColor.
public class Rock extends Actor {

    /** Makes a black rock. */
    public Rock() {
        this(Color.BLACK);
    }

    /** Makes a rock of a colour. */
    public Rock(@Nullable Color rockColor) {
        setColor(rockColor);
    }

    /** Does nothing. */
    @Override
    public void act() {}
}
