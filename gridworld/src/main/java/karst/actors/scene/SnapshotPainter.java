package karst.actors.scene;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Objects;
import karst.maze.Area;
import karst.view.Surface;
import karst.view.TextStyle;
import karst.view.Theme;

/**
 * Paints {@link GridSnapshot}s, in pixels.
 *
 * @param view the cells that the surface shows, with x for the column
 * @param cell pixels to a cell
 * @param palette the colours
 */
public record SnapshotPainter(Rectangle2D view, double cell, GridPalette palette) {
    private static final double SMALLEST_RULED_CELL = 8;
    private static final double SMALLEST_DOT = 2;

    /** A smaller one would be lost in the pattern of the walls. */
    private static final double SMALLEST_DOT_IN_A_MAZE = 6;

    /** How much of a wall's cell its face takes, and how much light that gets. */
    private static final double FACE = 0.3;

    private static final double LIGHT_ON_A_FACE = 0.62;

    /** Draws the floor, its lines, the walls and the occupants. */
    public void paint(GridSnapshot snapshot, Surface surface) {
        GridPalette colours =
                snapshot.style().background().map(palette::withFloor).orElse(palette);
        new SnapshotPainter(view, cell, colours).paintInOwnColours(snapshot, surface);
    }

    private void paintInOwnColours(GridSnapshot snapshot, Surface surface) {
        Rectangle2D floor = snapshot.bounds().createIntersection(view);
        if (floor.isEmpty()) {
            return;
        }
        boolean isRuled = snapshot.style().hasLines() && cell >= SMALLEST_RULED_CELL;
        if (snapshot.style().isFoggy()) {
            Rectangle2D all = pixelsOf(view);
            surface.fill(new Rectangle2D.Double(0, 0, all.getWidth() + 1, all.getHeight() + 1), Theme.NIGHT);
        } else {
            surface.fill(pixelsOf(floor), palette.floor());
            if (isRuled) {
                surface.fill(lines(floor), palette.lines());
            }
        }
        if (snapshot.terrain() instanceof TerrainLayer.Shading shading) {
            paint(shading, surface);
        } else if (snapshot.terrain() instanceof TerrainLayer.Strips terrain) {
            terrain.strips().forEach(strip -> paint(strip, isRuled, surface));
        }
        for (GridSnapshot.Placed placed : snapshot.graphics()) {
            if (view.intersects(placed.col(), placed.row(), 1, 1)) {
                Rectangle2D square = squareOf(placed.row(), placed.col());
                if (snapshot.isMaze() && cell < SMALLEST_DOT_IN_A_MAZE) {
                    double half = SMALLEST_DOT_IN_A_MAZE / 2;
                    double x = Math.rint(square.getCenterX());
                    double y = Math.rint(square.getCenterY());
                    square.setFrameFromCenter(x, y, x + half, y + half);
                }
                paint(placed.graphic(), square, surface);
            }
        }
    }

    /** Returns the whole pixels of a cell, or a few around it if it is tiny. */
    public Rectangle2D squareOf(int row, int col) {
        Rectangle2D square = pixelsOf(new Rectangle2D.Double(col, row, 1, 1));
        square.setRect(
                square.getX(),
                square.getY(),
                Math.max(SMALLEST_DOT, square.getWidth()),
                Math.max(SMALLEST_DOT, square.getHeight()));
        return square;
    }

    private void paint(TerrainLayer.Strip strip, boolean isRuled, Surface surface) {
        Rectangle2D cells = new Rectangle2D.Double(strip.col(), strip.row(), strip.length(), 1);
        boolean isFloor = strip.surface() == TerrainLayer.Surface.FLOOR;
        surface.fill(
                pixelsOf(cells), Theme.mix(Theme.NIGHT, isFloor ? palette.floor() : palette.wall(), strip.light()));
        if (isFloor && isRuled) {
            surface.fill(lines(cells), Theme.mix(Theme.NIGHT, palette.lines(), strip.light()));
        } else if (strip.surface() == TerrainLayer.Surface.WALL_WITH_FACE && cell >= SMALLEST_RULED_CELL) {
            surface.fill(
                    pixelsOf(new Rectangle2D.Double(strip.col(), cells.getMaxY() - FACE, strip.length(), FACE)),
                    Theme.mix(Theme.NIGHT, palette.wall(), LIGHT_ON_A_FACE * strip.light()));
        }
    }

    private void paint(TerrainLayer.Shading shading, Surface surface) {
        int[] colours = new int[256];
        Arrays.setAll(colours, share -> share << 24 | (palette.wall().getRGB() & 0xFFFFFF));
        IndexColorModel shades = new IndexColorModel(8, colours.length, colours, 0, true, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(shading.width(), shading.height(), BufferedImage.TYPE_BYTE_INDEXED, shades);
        image.getRaster().setDataElements(0, 0, shading.width(), shading.height(), shading.shares());
        Area area = shading.area();
        Rectangle2D cells = new Rectangle2D.Double();
        cells.setFrameFromDiagonal(area.left(), area.top(), area.right() + 1.0, area.bottom() + 1.0);
        surface.image(image, pixelsOf(cells), 0);
    }

    private void paint(CellGraphic graphic, Rectangle2D square, Surface surface) {
        if (graphic instanceof CellGraphic.Bitmap bitmap) {
            surface.image(bitmap.image(), square, bitmap.degrees());
        } else if (graphic instanceof CellGraphic.Label label) {
            paintLabel(label, square, surface);
        } else if (graphic instanceof CellGraphic.Dot dot) {
            surface.fill(square, Objects.requireNonNullElse(dot.color(), palette.ink()));
        } else {
            surface.fill(square, palette.invalid());
        }
    }

    private void paintLabel(CellGraphic.Label graphic, Rectangle2D square, Surface surface) {
        if (graphic.fill() != null) {
            surface.fill(square, graphic.fill());
        }
        if (!graphic.text().isBlank()) {
            Color ink = Objects.requireNonNullElse(graphic.ink(), palette.ink());
            double ems = new TextStyle(1, true, ink).widthOf(graphic.text());
            int size = (int) Math.max(1, Math.min(0.7 * cell, 0.92 * cell / ems));
            surface.text(
                    graphic.text(),
                    square.getCenterX(),
                    square.getCenterY() + 0.36 * size,
                    new TextStyle(size, true, ink));
        }
    }

    private Path2D lines(Rectangle2D floor) {
        Rectangle2D pixels = pixelsOf(floor);
        Path2D lines = new Path2D.Double();
        for (double col = Math.ceil(floor.getMinX()); col <= floor.getMaxX(); col++) {
            lines.append(new Rectangle2D.Double(across(col), pixels.getY(), 1, pixels.getHeight() + 1), false);
        }
        for (double row = Math.ceil(floor.getMinY()); row <= floor.getMaxY(); row++) {
            lines.append(new Rectangle2D.Double(pixels.getX(), down(row), pixels.getWidth(), 1), false);
        }
        return lines;
    }

    private Rectangle2D pixelsOf(Rectangle2D cells) {
        Rectangle2D pixels = new Rectangle2D.Double();
        pixels.setFrameFromDiagonal(
                across(cells.getMinX()), down(cells.getMinY()), across(cells.getMaxX()), down(cells.getMaxY()));
        return pixels;
    }

    private double across(double col) {
        return Math.rint((col - view.getX()) * cell);
    }

    private double down(double row) {
        return Math.rint((row - view.getY()) * cell);
    }
}
