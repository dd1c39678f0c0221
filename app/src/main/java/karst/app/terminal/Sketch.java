package karst.app.terminal;

import java.util.List;
import org.jline.utils.AttributedString;

/** A drawing of the cave at one moment, planned for some part of the screen. */
interface Sketch {
    /** The fewest rows in which any sketch can show the hunter's room. */
    int FEWEST_ROWS = 4;

    /** Returns the rows that it would like. They depend on the cave and the screen, and not on the moment. */
    int height();

    /** Draws it across the screen, in its height or in fewer rows. */
    List<AttributedString> lines(int rows);

    /** Tells whether part of the cave lies beyond the edge, where a {@link Camera} could turn to it. */
    default boolean scrolls() {
        return false;
    }
}
