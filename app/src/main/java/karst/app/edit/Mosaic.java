package karst.app.edit;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Supplier;
import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/** A picture of part of the map, with one colour for each square of cells. It is kept until its subject changes. */
final class Mosaic {
    /** Squares smaller than this are blended, since whole pixels would show them in uneven stripes. */
    private static final double CRISP_PIXELS = 3;

    private final int imageType;
    private @Nullable Key key;
    private @Nullable BufferedImage image;

    /** Gives the colours. */
    interface Tiles {
        /** Returns the ARGB of a square, given its number row by row and its north-west cell. */
        int colourOf(int index, int row, int col);
    }

    private record Key(Object subject, Area area, int shift) {}

    Mosaic(boolean opaque) {
        this.imageType = opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
    }

    /**
     * Paints an area that is in sight, in squares of the size that {@link Raster#shiftAt} gives.
     *
     * @param subject a value that is equal to the last one only if the colours are the same
     */
    void paint(Graphics2D graphics, Lens lens, Area area, Object subject, Supplier<Tiles> tiles) {
        int shift = Raster.shiftAt(lens.scale());
        Area grid = Areas.coarse(area, shift);
        Key wanted = new Key(subject, area, shift);
        if (!wanted.equals(key)) {
            image = lay(grid, shift, tiles.get());
            key = wanted;
        }
        double side = 1L << shift;
        AffineTransform onScreen =
                AffineTransform.getTranslateInstance(lens.x(grid.left() * side), lens.y(grid.top() * side));
        onScreen.scale(side * lens.scale(), side * lens.scale());
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                shift == 0 && lens.scale() < CRISP_PIXELS
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(image, onScreen, null);
    }

    /** Lets go of the picture, and of its subject. */
    void forget() {
        key = null;
        image = null;
    }

    private BufferedImage lay(Area grid, int shift, Tiles tiles) {
        BufferedImage laid = new BufferedImage(Areas.width(grid), Areas.height(grid), imageType);
        int[] pixels = ((DataBufferInt) laid.getRaster().getDataBuffer()).getData();
        int index = 0;
        for (int row = grid.top(); row <= grid.bottom(); row++) {
            for (int col = grid.left(); col <= grid.right(); col++, index++) {
                pixels[index] = tiles.colourOf(index, row << shift, col << shift);
            }
        }
        return laid;
    }
}
