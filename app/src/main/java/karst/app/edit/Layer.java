package karst.app.edit;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/** Paints a maze through a {@link Raster}, whose picture it keeps until the maze or the view changes. */
final class Layer {
    /** Squares smaller than this are blended, since whole pixels would show them in uneven stripes. */
    private static final double CRISP_PIXELS = 3;

    private final int[] colours;
    private final int imageType;
    private @Nullable Picture picture;

    private record Subject(ChunkedMaze maze, long version, Area area, int shift) {}

    private record Picture(Subject subject, Area grid, BufferedImage image, List<Area> specks) {}

    /** Makes a layer with a colour, as ARGB, for each tone. */
    Layer(int[] colours) {
        this.colours = colours;
        this.imageType = colours[Raster.OPEN] >>> 24 == 0 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
    }

    /** Paints an area that is in sight, and returns its {@link Raster#specks}. */
    List<Area> paint(Graphics2D graphics, Lens lens, ChunkedMaze maze, Area area) {
        Subject subject = new Subject(maze, maze.getVersion(), area, Raster.shiftAt(lens.scale()));
        if (picture == null || !picture.subject().equals(subject)) {
            picture = develop(subject);
        }
        double side = 1L << subject.shift();
        Area grid = picture.grid();
        AffineTransform onScreen =
                AffineTransform.getTranslateInstance(lens.x(grid.left() * side), lens.y(grid.top() * side));
        onScreen.scale(side * lens.scale(), side * lens.scale());
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                subject.shift() == 0 && lens.scale() < CRISP_PIXELS
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(picture.image(), onScreen, null);
        return picture.specks();
    }

    private Picture develop(Subject subject) {
        Raster raster = new Raster(subject.maze(), subject.area(), subject.shift());
        BufferedImage image = new BufferedImage(Areas.width(raster.grid()), Areas.height(raster.grid()), imageType);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = colours[raster.tone(index)];
        }
        return new Picture(subject, raster.grid(), image, raster.specks());
    }
}
