package karst.editor.paint;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.view.map.Viewport;

/**
 * Rasterises hexes or diamonds into an image of the screen, with smooth edges and a thin gap between them for a grid.
 * It costs the pixels, however many cells there are; Java2D would take far longer to fill each outline.
 */
final class TileRaster {
    /** The gap is a pixel wide from this scale on, and fades below it. */
    private static final double FULL_GAP_FROM_PIXELS = 28;

    private final Viewport viewport;
    private final double density;
    private final BufferedImage image;
    private final int[] pixels;

    /** From a tile's centre to its furthest points, and to any of its sides, in pixels of the image. */
    private final double halfWidth;

    private final double halfHeight;
    private final double inradius;

    /** The unit normal of the south-east side. The other slanted sides mirror it. */
    private final double normalX;

    private final double normalY;

    /** Half the gap, less the half pixel over which an edge fades. */
    private final double inset;

    /** Makes a clear image, with so many of its pixels to one of the viewport's. */
    TileRaster(Viewport viewport, double density) {
        this.viewport = viewport;
        this.density = density;
        double scale = density * viewport.scale();
        image = new BufferedImage(
                (int) Math.max(1, Math.ceil(viewport.view().getWidth() * scale)),
                (int) Math.max(1, Math.ceil(viewport.view().getHeight() * scale)),
                BufferedImage.TYPE_INT_ARGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Point2D centre = viewport.layout().centreOf(new Cell(0, 0));
        List<Point2D> corners = viewport.layout().cornersOf(new Cell(0, 0));
        halfWidth = scale
                * corners.stream()
                        .mapToDouble(at -> at.getX() - centre.getX())
                        .max()
                        .orElseThrow();
        halfHeight = scale
                * corners.stream()
                        .mapToDouble(at -> at.getY() - centre.getY())
                        .max()
                        .orElseThrow();
        inradius = scale / 2;
        // The first side of an outline is a slanted one, and its middle lies half a unit from the centre.
        normalX = Math.abs(corners.get(0).getX() + corners.get(1).getX() - 2 * centre.getX());
        normalY = Math.abs(corners.get(0).getY() + corners.get(1).getY() - 2 * centre.getY());
        inset = 0.5 * density * Math.min(1, viewport.scale() / FULL_GAP_FROM_PIXELS) - 0.5;
    }

    /** Draws the cells of an area, and returns the image. */
    BufferedImage draw(Area area, CachedCellImage.Colours colours) {
        int index = 0;
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (int col = area.left(); col <= area.right(); col++) {
                int colour = colours.colourOf(index++, row, col);
                if (colour != 0) {
                    Point2D middle = viewport.middleOf(new Cell(row, col));
                    fill(density * middle.getX(), density * middle.getY(), colour);
                }
            }
        }
        return image;
    }

    /** Fills the pixels whose centres lie in a tile. Those near its sides are made translucent. */
    private void fill(double centreX, double centreY, int colour) {
        int width = image.getWidth();
        int bottom = Math.min(image.getHeight(), (int) Math.round(centreY + halfHeight));
        for (int y = Math.max(0, (int) Math.round(centreY - halfHeight)); y < bottom; y++) {
            double down = Math.abs(y + 0.5 - centreY);
            double slack = inradius - normalY * down;
            double reach = Math.min(halfWidth, slack / normalX);
            int right = Math.min(width, (int) Math.round(centreX + reach));
            for (int x = Math.max(0, (int) Math.round(centreX - reach)); x < right; x++) {
                double across = Math.abs(x + 0.5 - centreX);
                double level = halfHeight - down < halfWidth - across ? halfHeight - down : halfWidth - across;
                double slanted = slack - normalX * across;
                double cover = (slanted < level ? slanted : level) - inset;
                pixels[y * width + x] = cover >= 1 ? colour : faded(colour, cover);
            }
        }
    }

    private static int faded(int colour, double cover) {
        return cover <= 0 ? 0 : (int) (cover * (colour >>> 24)) << 24 | (colour & 0xFFFFFF);
    }
}
