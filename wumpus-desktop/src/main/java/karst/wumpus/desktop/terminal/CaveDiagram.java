package karst.wumpus.desktop.terminal;

import java.util.List;
import org.jline.utils.AttributedString;

/** A drawing of the cave in characters, planned for some part of the screen. */
interface CaveDiagram {
    /** The fewest rows in which any diagram can show the hunter's room. */
    int FEWEST_ROWS = 4;

    /** Returns the rows that it would like. They depend on the cave and the screen, and not on the moves. */
    int height();

    /** Draws it across the screen, in its height or in fewer rows. */
    List<AttributedString> lines(int rows);

    /** Tells whether part of the cave lies beyond the edge, where a {@link GridViewport} could turn to it. */
    default boolean scrolls() {
        return false;
    }
}
