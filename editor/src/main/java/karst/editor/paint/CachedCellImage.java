package karst.editor.paint;

import java.awt.Color;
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
 * Hexes and diamonds that are large enough to show their shape go through a {@link TileRaster} instead.
 */
final class CachedCellImage {
    /** Squares smaller than this are blended, since whole pixels would show them in uneven stripes. */
    private static final double CRISP_PIXELS = 3;

    private static final double TILES_FROM_PIXELS = 5;

    /** Java2D misplaces the edges of a pixel that it scales beyond this, so such cells are filled one by one. */
    private static final double FILLED_FROM_PIXELS = 24;

    private final int imageType;
    private @Nullable Object key;
    private @Nullable BufferedImage image;

    /** Gives the colours. */
    interface Colours {
        /** Returns the ARGB of a square, given its number row by row and its north-west cell. */
        int colourOf(int index, int row, int col);
    }

    private record CacheKey(Object subject, Area area, int shift) {}

    private record TileKey(Object subject, Area area, Viewport viewport, double density) {}

    CachedCellImage(boolean opaque) {
        this.imageType = opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
    }

    /** Tells whether the cells are drawn as hexes or diamonds, and not as rectangles. */
    static boolean showsTiles(Viewport viewport) {
        return !viewport.layout().isSquare() && viewport.scale() >= TILES_FROM_PIXELS;
    }

    /**
     * Paints an area that is visible, in squares of the size that {@link Viewport#detailShift()} gives.
     *
     * @param subject a value that is equal to the last one only if the colours are the same
     */
    void paint(Graphics2D graphics, Viewport viewport, Area area, Object subject, Supplier<Colours> colours) {
        if (showsTiles(viewport)) {
            double density = graphics.getTransform().getScaleX();
            BufferedImage tiles = cached(
                    new TileKey(subject, area, viewport, density),
                    () -> new TileRaster(viewport, density).draw(area, colours.get()));
            graphics.drawImage(tiles, AffineTransform.getScaleInstance(1 / density, 1 / density), null);
            return;
        }
        int shift = viewport.detailShift();
        Area grid = Areas.coarse(area, shift);
        BufferedImage squares = cached(new CacheKey(subject, area, shift), () -> render(grid, shift, colours.get()));
        if (viewport.scale() >= FILLED_FROM_PIXELS) {
            fillEach(graphics, viewport, area, squares);
            return;
        }
        double width = (1L << shift) * viewport.layout().colPitch();
        double height = (1L << shift) * viewport.layout().rowPitch();
        AffineTransform onScreen =
                AffineTransform.getTranslateInstance(viewport.x(grid.left() * width), viewport.y(grid.top() * height));
        onScreen.scale(width * viewport.scale(), height * viewport.scale());
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                shift == 0 && viewport.scale() < CRISP_PIXELS
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(squares, onScreen, null);
    }

    /** Releases the image and its subject. */
    void clear() {
        key = null;
        image = null;
    }

    private BufferedImage cached(Object wanted, Supplier<BufferedImage> maker) {
        if (image == null || !wanted.equals(key)) {
            image = maker.get();
            key = wanted;
        }
        return image;
    }

    /** Rounds each edge as the grid's lines are rounded. */
    private static void fillEach(Graphics2D graphics, Viewport viewport, Area area, BufferedImage colours) {
        for (int row = area.top(); row <= area.bottom(); row++) {
            int top = (int) Math.round(viewport.y(row));
            int height = (int) Math.round(viewport.y(row + 1.0)) - top;
            for (int col = area.left(); col <= area.right(); col++) {
                int colour = colours.getRGB(col - area.left(), row - area.top());
                if (colour != 0) {
                    int left = (int) Math.round(viewport.x(col));
                    graphics.setColor(new Color(colour, true));
                    graphics.fillRect(left, top, (int) Math.round(viewport.x(col + 1.0)) - left, height);
                }
            }
        }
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
