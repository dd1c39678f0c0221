package karst.actors.scene;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** What is to be drawn in one cell. It holds nothing of the occupant itself, so any thread may draw it. */
sealed interface Figure {

    /** A square image, turned clockwise by so many degrees. */
    record Pictured(BufferedImage image, int degrees) implements Figure {}

    /** A few letters, on a fill if there is one. Without an ink of their own, they take the palette's. */
    record Lettered(
            @Nullable Color fill, String text, @Nullable Color ink) implements Figure {}

    /** Only a colour, where cells are too small for more. */
    record Dot(@Nullable Color color) implements Figure {}

    /** A cell that the grid calls invalid. */
    record Invalid() implements Figure {}
}
