package karst.actors.scene;

import info.gridworld.grid.Location;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import karst.view.Picture;
import karst.view.Surface;
import org.jspecify.annotations.Nullable;

/**
 * A picture of a snapshot, in the light palette.
 *
 * @param snapshot what it shows
 * @param view the cells that it shows, with x for the column
 * @param cell pixels to a cell
 * @param marked the cell that gets a pink frame, if any
 */
public record SnapshotPicture(
        GridSnapshot snapshot,
        Rectangle2D view,
        double cell,
        @Nullable Location marked) implements Picture {
    private static final Color MARK = new Color(0xD6006E);

    /** Returns the pixels to a cell that fit a view into a square: a whole number, unless that would be 0. */
    public static double cellToFit(Rectangle2D view, double side, double largestCell) {
        double fitting = side / Math.max(view.getWidth(), view.getHeight());
        return fitting < 1 ? fitting : Math.floor(Math.min(largestCell, fitting));
    }

    @Override
    public int width() {
        return (int) (view.getWidth() * cell) + 1;
    }

    @Override
    public int height() {
        return (int) (view.getHeight() * cell) + 1;
    }

    @Override
    public String title() {
        return "A GridWorld grid";
    }

    @Override
    public void drawOn(Surface surface) {
        SnapshotPainter painter = new SnapshotPainter(view, cell, GridPalette.LIGHT);
        if (!snapshot.bounds().contains(view)) {
            surface.fill(new Rectangle2D.Double(0, 0, width(), height()), GridPalette.LIGHT.outside());
        }
        painter.paint(snapshot, surface);
        if (marked != null) {
            Rectangle2D square = painter.squareOf(marked.getRow(), marked.getCol());
            surface.stroke(square, Color.WHITE, 7);
            surface.stroke(square, MARK, 4);
        }
    }
}
