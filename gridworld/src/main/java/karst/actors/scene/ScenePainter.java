package karst.actors.scene;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import karst.view.Sheet;
import karst.view.TextStyle;

/**
 * Draws scenes, in pixels.
 *
 * @param view the cells that the sheet shows, with x for the column
 * @param cell pixels to a cell
 * @param palette the colours
 */
public record ScenePainter(Rectangle2D view, double cell, Palette palette) {
    private static final double SMALLEST_RULED_CELL = 8;
    private static final double SMALLEST_DOT = 2;

    /** Draws the floor, its lines and the figures. */
    public void paint(Scene scene, Sheet sheet) {
        Rectangle2D floor = scene.bounds().createIntersection(view);
        if (floor.isEmpty()) {
            return;
        }
        sheet.fill(pixelsOf(floor), palette.floor());
        if (cell >= SMALLEST_RULED_CELL) {
            sheet.fill(lines(floor), palette.lines());
        }
        for (Scene.Placed placed : scene.figures()) {
            if (view.intersects(placed.col(), placed.row(), 1, 1)) {
                paint(placed.figure(), squareOf(placed.row(), placed.col()), sheet);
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

    private void paint(Figure figure, Rectangle2D square, Sheet sheet) {
        if (figure instanceof Figure.Pictured pictured) {
            sheet.image(pictured.image(), square, pictured.degrees());
        } else if (figure instanceof Figure.Lettered lettered) {
            paintLettered(lettered, square, sheet);
        } else if (figure instanceof Figure.Dot dot) {
            sheet.fill(square, Objects.requireNonNullElse(dot.color(), palette.ink()));
        } else {
            sheet.fill(square, palette.invalid());
        }
    }

    private void paintLettered(Figure.Lettered figure, Rectangle2D square, Sheet sheet) {
        if (figure.fill() != null) {
            sheet.fill(square, figure.fill());
        }
        if (!figure.text().isBlank()) {
            Color ink = Objects.requireNonNullElse(figure.ink(), palette.ink());
            double ems = new TextStyle(1, true, ink).widthOf(figure.text());
            int size = (int) Math.max(1, Math.min(0.7 * cell, 0.92 * cell / ems));
            sheet.text(
                    figure.text(),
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
