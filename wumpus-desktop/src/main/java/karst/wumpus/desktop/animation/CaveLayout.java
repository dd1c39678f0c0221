package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.ui.view.VisibleCave;

/** The positions of a cave's rooms in the picture. A room is one unit across. */
public sealed interface CaveLayout permits GridCaveLayout, TunnelCaveLayout {

    static CaveLayout of(Cave cave) {
        return cave instanceof GridCave grid
                ? new GridCaveLayout(grid.lattice())
                : TunnelCaveLayout.of((TunnelCave) cave);
    }

    Point2D middleOf(int room);

    /** Returns the rectangle around all rooms. */
    Rectangle2D bounds();

    /** Returns the place that a click on a point means, or {@link Cave#NOWHERE}. */
    int placeAt(Point2D point, VisibleCave visible);

    /** Returns the part of the picture that a visit to a room brings to light. */
    Rectangle2D seenFrom(int room);

    /** Returns how tall a view may get, before it follows the hunter instead of showing all that is explored. */
    double tallestView();

    default Rectangle2D squareOf(int room) {
        Point2D middle = middleOf(room);
        return new Rectangle2D.Double(middle.getX() - 0.5, middle.getY() - 0.5, 1, 1);
    }
}
