package karst.editor.paint;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Supplier;
import karst.maze.Area;
import karst.view.map.Areas;
import karst.view.map.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * An image of part of the map, with one pixel for each square of cells, cached until its subject or the view changes.
 */
final class CachedCellImage {
    /** Squares smaller than this are blended, since whole pixels would show them in uneven stripes. */
    private static final double CRISP_PIXELS = 3;

    private final int imageType;
    private @Nullable CacheKey key;
    private @Nullable BufferedImage image;

    /** Gives the colours. */
    interface Colours {
        /** Returns the ARGB of a square, given its number row by row and its north-west cell. */
        int colourOf(int index, int row, int col);
    }

    private record CacheKey(Object subject, Area area, int shift) {}

    CachedCellImage(boolean opaque) {
        this.imageType = opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
    }

    /**
     * Paints an area that is visible, in squares of the size that {@link Viewport#detailShift()} gives.
     *
     * @param subject a value that is equal to the last one only if the colours are the same
     */
    void paint(Graphics2D graphics, Viewport viewport, Area area, Object subject, Supplier<Colours> colours) {
        int shift = viewport.detailShift();
        Area grid = Areas.coarse(area, shift);
        CacheKey wanted = new CacheKey(subject, area, shift);
        if (!wanted.equals(key)) {
            image = render(grid, shift, colours.get());
            key = wanted;
        }
        double side = 1L << shift;
        AffineTransform onScreen =
                AffineTransform.getTranslateInstance(viewport.x(grid.left() * side), viewport.y(grid.top() * side));
        onScreen.scale(side * viewport.scale(), side * viewport.scale());
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                shift == 0 && viewport.scale() < CRISP_PIXELS
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(image, onScreen, null);
    }

    /** Releases the image and its subject. */
    void clear() {
        key = null;
        image = null;
    }

    private BufferedImage render(Area grid, int shift, Colours colours) {
        BufferedImage rendered = new BufferedImage(Areas.width(grid), Areas.height(grid), imageType);
        int[] pixels = ((DataBufferInt) rendered.getRaster().getDataBuffer()).getData();
        int index = 0;
        for (int row = grid.top(); row <= grid.bottom(); row++) {
            for (int col = grid.left(); col <= grid.right(); col++, index++) {
                pixels[index] = colours.colourOf(index, row << shift, col << shift);
            }
        }
        return rendered;
    }
}
