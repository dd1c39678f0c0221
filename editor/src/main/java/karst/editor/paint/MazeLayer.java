package karst.editor.paint;

import java.awt.Graphics2D;
import java.util.List;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.view.map.Viewport;

/** Paints a maze through a {@link MazeRaster}, whose image it caches until the maze or the view changes. */
final class MazeLayer {
    private final int[] colours;
    private final CachedCellImage image;
    private List<Area> isolatedCells = List.of();

    private record Subject(ChunkedMaze maze, long version) {}

    /** Makes a layer with a colour, as ARGB, for each tone. */
    MazeLayer(int[] colours) {
        this.colours = colours;
        this.image = new CachedCellImage(colours[MazeRaster.OPEN] >>> 24 != 0);
    }

    /** Paints an area that is visible, and returns its {@link MazeRaster#isolatedCells}. */
    List<Area> paint(Graphics2D graphics, Viewport viewport, ChunkedMaze maze, Area area) {
        image.paint(graphics, viewport, area, new Subject(maze, maze.getVersion()), () -> {
            MazeRaster raster = new MazeRaster(maze, area, viewport.detailShift());
            isolatedCells = raster.isolatedCells();
            return (index, row, col) -> colours[raster.tone(index)];
        });
        return isolatedCells;
    }
}
