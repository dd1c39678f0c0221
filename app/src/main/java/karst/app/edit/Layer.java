package karst.app.edit;

import java.awt.Graphics2D;
import java.util.List;
import karst.maze.Area;
import karst.maze.ChunkedMaze;

/** Paints a maze through a {@link Raster}, whose picture it keeps until the maze or the view changes. */
final class Layer {
    private final int[] colours;
    private final Mosaic mosaic;
    private List<Area> specks = List.of();

    private record Subject(ChunkedMaze maze, long version) {}

    /** Makes a layer with a colour, as ARGB, for each tone. */
    Layer(int[] colours) {
        this.colours = colours;
        this.mosaic = new Mosaic(colours[Raster.OPEN] >>> 24 != 0);
    }

    /** Paints an area that is in sight, and returns its {@link Raster#specks}. */
    List<Area> paint(Graphics2D graphics, Lens lens, ChunkedMaze maze, Area area) {
        mosaic.paint(graphics, lens, area, new Subject(maze, maze.getVersion()), () -> {
            Raster raster = new Raster(maze, area, Raster.shiftAt(lens.scale()));
            specks = raster.specks();
            return (index, row, col) -> colours[raster.tone(index)];
        });
        return specks;
    }
}
