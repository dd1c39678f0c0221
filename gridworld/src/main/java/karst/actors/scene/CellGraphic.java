package karst.actors.scene;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The graphic that is drawn in one cell. It holds nothing of the occupant itself, so any thread may draw it. */
sealed interface CellGraphic {

    /** A square image, turned clockwise by so many degrees. */
    record Bitmap(BufferedImage image, int degrees) implements CellGraphic {}

    /** A few letters, on a fill if there is one. Without an ink of their own, they take the palette's. */
    record Label(
            @Nullable Color fill, String text, @Nullable Color ink) implements CellGraphic {}

    /** Only a colour, where cells are too small for more. */
    record Dot(@Nullable Color color) implements CellGraphic {}

    /** A cell that the grid calls invalid. */
    record Invalid() implements CellGraphic {}
}
