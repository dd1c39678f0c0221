package karst.runner.headless;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;
import karst.actors.game.DisplaySettings;
import karst.actors.scene.GridFraming;
import karst.actors.scene.GridSnapshot;
import karst.actors.scene.SnapshotPicture;
import karst.view.PictureFormat;
import org.jspecify.annotations.Nullable;

/**
 * A PNG of a world, or of the part of it around one marked cell. Its size is bounded, whatever the grid's.
 *
 * @param base64 the PNG
 * @param view the cells that it shows, with x for the column
 * @param isWhole whether those are all the cells of the grid
 */
public record WorldPicture(String base64, Rectangle2D view, boolean isWhole) implements Serializable {
    /** The most rows or columns around a marked cell. With more, it would be too small to see on a phone. */
    private static final int MOST_CELLS_ACROSS = 15;

    /** The rows or columns that are shown of a grid which has more than that. */
    private static final int CROPPED_CELLS_ACROSS = 11;

    /** The most rows or columns without a mark. With more, an occupant would be only a dot. */
    private static final int MOST_CELLS_UNMARKED = 60;

    private static final double LONGER_SIDE = 420;
    private static final double LARGEST_CELL = 84;

    /** A PNG of this size is written with two pixels to one, for sharp screens and for print. */
    private static final int OVERSAMPLING = 2;

    /** Is to be called after each step that is not drawn, since fog remembers what was seen in those too. */
    public static void skipStep() {
        DisplaySettings.current().fog();
    }

    /**
     * Returns what a window would show of a grid, cropped around the marked cell. If none is marked, only a very large
     * grid is cropped, around its first occupant.
     */
    public static Rectangle2D viewOf(Grid<?> grid, @Nullable Location marked) {
        Rectangle2D all = GridFraming.extentOf(grid);
        if (marked != null) {
            return around(marked, all);
        }
        return Math.max(all.getWidth(), all.getHeight()) <= MOST_CELLS_UNMARKED
                ? all
                : grid.getOccupiedLocations().stream()
                        .min(Location::compareTo)
                        .map(first -> around(first, all))
                        .orElse(all);
    }

    private static Rectangle2D around(Location middle, Rectangle2D extent) {
        Rectangle2D all = extent.createUnion(new Rectangle2D.Double(middle.getCol(), middle.getRow(), 1, 1));
        double width = cropped(all.getWidth());
        double height = cropped(all.getHeight());
        return new Rectangle2D.Double(
                start(middle.getCol(), width, all.getMinX(), all.getMaxX()),
                start(middle.getRow(), height, all.getMinY(), all.getMaxY()),
                width,
                height);
    }

    private static double cropped(double length) {
        return length > MOST_CELLS_ACROSS ? CROPPED_CELLS_ACROSS : length;
    }

    private static double start(int middle, double length, double least, double most) {
        return Math.max(least, Math.min(most - length, middle - Math.floor(length / 2)));
    }

    /** Draws a world, on its own thread. This calls the program's code. */
    public static WorldPicture of(World<?> world, Rectangle2D view, @Nullable Location marked) {
        double cell = SnapshotPicture.cellToFit(view, LONGER_SIDE, LARGEST_CELL);
        GridSnapshot snapshot =
                GridSnapshot.of(world.getGrid(), view, (int) (cell * OVERSAMPLING), GridSnapshot.empty());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            PictureFormat.PNG.write(new SnapshotPicture(snapshot, view, cell, marked), png);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return new WorldPicture(
                Base64.getEncoder().encodeToString(png.toByteArray()), view, view.contains(snapshot.bounds()));
    }
}
