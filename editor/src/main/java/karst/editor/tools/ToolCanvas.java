package karst.editor.tools;

import java.awt.geom.Point2D;
import java.util.Optional;
import karst.editor.search.Pin;
import karst.maze.Cell;

/** What a {@link ToolController} needs of the canvas. Points are in pixels. */
public interface ToolCanvas {
    /** Returns pixels per cell. */
    double scale();

    /** Tells whether a point lies on the map. */
    boolean isOnMap(Point2D pixel);

    /** Returns the cell under a point, or else the nearest one. */
    Cell cellNearest(Point2D pixel);

    /** Returns the topmost pin under a point. */
    Optional<Pin> pinAt(Point2D pixel);

    /** Asks for a new frame. */
    void repaint();
}
