package karst.view.map;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.FloorPlan;
import karst.view.Surface;
import karst.view.Theme;

/**
 * Draws the ground and the walls of a picture. A few hexes or diamonds are polygons; any other ground is an image that
 * asks once for each of its dots, so the cost follows the picture and not the map.
 */
record GroundPainter(MoverMap map, MapFrame frame, CellShading shading) {
    private static final int MOST_POLYGONS = 3_000;

    /** An image has at most so many dots a side, and two to a pixel, so that it is sharp when doubled. */
    private static final int MOST_DOTS = 2_048;

    private static final int HATCH_PERIOD = 10;
    private static final double HATCH_OPACITY = 0.25;
    private static final Color GRID_LINE = new Color(0xCFC7BA);

    /** Smaller cells than this, in pixels, get no grid lines. */
    private static final int LEAST_RULED_SCALE = 8;

    void drawOn(Surface surface) {
        if (frame.layout().isSquare()) {
            drawSquares(surface);
        } else if (Areas.cells(frame.shown()) <= MOST_POLYGONS) {
            drawPolygons(surface);
        } else {
            surface.image(imageOfPolygons(), frame.bounds(), 0);
        }
    }

    private void drawSquares(Surface surface) {
        surface.fill(frame.bounds(), CellShading.FLOOR);
        if (!shading.legends().isEmpty()) {
            surface.image(imageOfSquares(), frame.bounds(), 0);
        }
        if (frame.showsWalls()) {
            Area shown = frame.shown();
            FloorPlan part = (row, col) -> !isWall(shown.top() + row, shown.left() + col);
            surface.walls(ChunkedMaze.of(frame.columns(), frame.rows(), part), frame.bounds(), MapPicture.INK);
        }
    }

    private BufferedImage imageOfSquares() {
        BufferedImage image = blankImage(0);
        for (int y = 0; y < image.getHeight(); y++) {
            int row = frame.rowAt(y, image.getHeight());
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(
                        x,
                        y,
                        groundAt(row, frame.colAt(x, image.getWidth()), x + y).getRGB());
            }
        }
        return image;
    }

    /** Each cell is a little shrunk, and what shows between them is the grid's lines. */
    private void drawPolygons(Surface surface) {
        Viewport viewport = frame.viewport();
        Area shown = frame.shown();
        Path2D lines = new Path2D.Double();
        Path2D hatching = new Path2D.Double();
        Map<Color, Path2D> byColor = new LinkedHashMap<>();
        double size = 1 - Math.min(0.1, 1 / frame.scale());
        for (Cell cell : shown.cells()) {
            Point2D middle = viewport.middleOf(cell);
            if (cell.row() == shown.top()
                    || cell.row() == shown.bottom()
                    || cell.col() == shown.left()
                    || cell.col() == shown.right()) {
                lines.append(resized(viewport.outlineOf(cell), middle, 2 - size), false);
            }
            boolean isWall = isWall(cell.row(), cell.col());
            byColor.computeIfAbsent(
                            isWall ? MapPicture.INK : shading.colorAt(cell.row(), cell.col()),
                            color -> new Path2D.Double())
                    .append(resized(viewport.outlineOf(cell), middle, size), false);
            if (!isWall && shading.isHatched(cell.row(), cell.col())) {
                hatch(hatching, middle);
            }
        }
        Rectangle2D box = frame.bounds();
        double rim = 0.75 * frame.scale();
        surface.fill(
                new Rectangle2D.Double(
                        box.getX() + rim,
                        box.getY() + rim,
                        Math.max(0, box.getWidth() - 2 * rim),
                        Math.max(0, box.getHeight() - 2 * rim)),
                GRID_LINE);
        surface.fill(lines, GRID_LINE);
        byColor.forEach((color, cells) -> surface.fill(cells, color));
        if (hatching.getCurrentPoint() != null) {
            surface.stroke(hatching, Theme.faded(MapPicture.INK, HATCH_OPACITY), 1);
        }
    }

    private static Path2D resized(Path2D outline, Point2D middle, double size) {
        outline.transform(
                new AffineTransform(size, 0, 0, size, middle.getX() * (1 - size), middle.getY() * (1 - size)));
        return outline;
    }

    /** Adds rising chords of the circle that a cell holds. */
    private void hatch(Path2D hatching, Point2D middle) {
        double reach = 0.47 * frame.scale() / Math.sqrt(2);
        for (double offset : new double[] {-0.75, -0.25, 0.25, 0.75}) {
            double half = reach * Math.sqrt(1 - offset * offset);
            double x = middle.getX() + reach * offset;
            double y = middle.getY() + reach * offset;
            hatching.append(new Line2D.Double(x - half, y + half, x + half, y - half), false);
        }
    }

    /** The walls are in this image too, so it has a dot for every pixel. */
    private BufferedImage imageOfPolygons() {
        BufferedImage image = blankImage(1);
        Rectangle2D place = frame.layout().boundsOf(frame.shown());
        boolean ruled = frame.scale() >= LEAST_RULED_SCALE;
        Cell[] above = new Cell[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            double south = place.getY() + (y + 0.5) * place.getHeight() / image.getHeight();
            for (int x = 0; x < image.getWidth(); x++) {
                Cell cell =
                        frame.layout().cellAt(place.getX() + (x + 0.5) * place.getWidth() / image.getWidth(), south);
                Color color = Color.WHITE;
                if (Areas.contains(frame.shown(), cell)) {
                    color = isWall(cell.row(), cell.col()) ? MapPicture.INK : groundAt(cell.row(), cell.col(), x + y);
                    if (ruled && x > 0 && y > 0 && !(cell.equals(above[x]) && cell.equals(above[x - 1]))) {
                        color = Theme.mix(color, GRID_LINE, 0.6);
                    }
                }
                above[x] = cell;
                image.setRGB(x, y, color.getRGB());
            }
        }
        return image;
    }

    private BufferedImage blankImage(double leastDensity) {
        double density =
                Math.max(leastDensity, Math.min(2, (double) MOST_DOTS / Math.max(frame.width(), frame.height())));
        return new BufferedImage(
                (int) Math.ceil(frame.width() * density),
                (int) Math.ceil(frame.height() * density),
                BufferedImage.TYPE_INT_RGB);
    }

    private Color groundAt(int row, int col, int diagonal) {
        Color color = shading.colorAt(row, col);
        boolean onLine = diagonal % HATCH_PERIOD < 2 && shading.isHatched(row, col);
        return onLine ? Theme.mix(color, MapPicture.INK, HATCH_OPACITY) : color;
    }

    private boolean isWall(int row, int col) {
        return frame.showsWalls() && map.isWall(row, col) && shading.inksWallAt(row, col);
    }
}
