package karst.app.path;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.FloorPlan;
import karst.view.Picture;
import karst.view.Sheet;
import karst.view.TextStyle;

/** A map with a route on it, under a caption. */
final class RoutePicture implements Picture {
    private static final int USUAL_SIDE = 1_024;
    private static final int LONGEST_SIDE = 4_096;
    private static final int LARGEST_CELL = 32;
    private static final int MARGIN = 16;
    private static final int TOP = 48;

    private static final Color FLOOR = new Color(0xF6F0E4);
    private static final Color WALL = new Color(0x3A3548);
    private static final Color ROUTE = new Color(0xE8710A);
    private static final Color START = new Color(0x1769AA);
    private static final Color GOAL = new Color(0xB3261E);
    private static final TextStyle CAPTION = new TextStyle(15, false, WALL);

    /** Of a map with more cells than this, only the route's surroundings are shown, and their walls only up to it. */
    private static final long MOST_CELLS = 1L << 26;

    private static final int SURROUNDINGS = 20;

    private final Journey journey;
    private final Area shown;

    /** Pixels to a cell: a whole number, unless the map must shrink. */
    private final double scale;

    RoutePicture(Journey journey) {
        this.journey = journey;
        this.shown = framed(journey);
        int side = Math.max(columns(), rows());
        int wholePixels = Math.max(1, Math.min(LARGEST_CELL, USUAL_SIDE / side));
        this.scale = side > LONGEST_SIDE ? (double) LONGEST_SIDE / side : wholePixels;
    }

    private static Area framed(Journey journey) {
        Area whole =
                new Area(0, 0, journey.maze().getHeight() - 1, journey.maze().getWidth() - 1);
        if ((long) journey.maze().getWidth() * journey.maze().getHeight() <= MOST_CELLS) {
            return whole;
        }
        List<Cell> cells = new ArrayList<>(journey.route().waypoints());
        cells.addAll(List.of(journey.start(), journey.goal()));
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols = cells.stream().mapToInt(Cell::col).summaryStatistics();
        return new Area(
                Math.max(0, rows.getMin() - SURROUNDINGS),
                Math.max(0, cols.getMin() - SURROUNDINGS),
                rows.getMax() + Math.min(SURROUNDINGS, whole.bottom() - rows.getMax()),
                cols.getMax() + Math.min(SURROUNDINGS, whole.right() - cols.getMax()));
    }

    private int rows() {
        return shown.bottom() - shown.top() + 1;
    }

    private int columns() {
        return shown.right() - shown.left() + 1;
    }

    private boolean showsWalls() {
        return (long) rows() * columns() <= MOST_CELLS;
    }

    @Override
    public int width() {
        return Math.max(pixels(columns()), (int) CAPTION.widthOf(title())) + 2 * MARGIN;
    }

    @Override
    public int height() {
        return TOP + pixels(rows()) + MARGIN;
    }

    @Override
    public String title() {
        return journey.summary() + (showsWalls() ? "" : " (too far to show the walls)");
    }

    @Override
    public void drawOn(Sheet sheet) {
        int mapWidth = pixels(columns());
        int left = (width() - mapWidth) / 2;
        Rectangle2D map = new Rectangle2D.Double(left, TOP, mapWidth, pixels(rows()));
        sheet.text(title(), width() / 2.0, 30, CAPTION);
        sheet.fill(map, FLOOR);
        if (showsWalls()) {
            FloorPlan part = (row, col) -> journey.maze().isOpen(shown.top() + row, shown.left() + col);
            sheet.walls(ChunkedMaze.of(columns(), rows(), part), map, WALL);
        }
        List<Cell> waypoints = journey.route().waypoints();
        if (waypoints.size() > 1) {
            sheet.stroke(line(waypoints, map), ROUTE, Math.max(2.5, scale * 0.3));
        }
        drawMarker(sheet, "S", centre(journey.start(), map), START);
        drawMarker(sheet, "G", centre(journey.goal(), map), GOAL);
    }

    private Path2D line(List<Cell> waypoints, Rectangle2D map) {
        Path2D line = new Path2D.Double();
        for (Cell waypoint : waypoints) {
            Point2D point = centre(waypoint, map);
            if (line.getCurrentPoint() == null) {
                line.moveTo(point.getX(), point.getY());
            } else {
                line.lineTo(point.getX(), point.getY());
            }
        }
        return line;
    }

    private static void drawMarker(Sheet sheet, String letter, Point2D at, Color color) {
        Ellipse2D disc = new Ellipse2D.Double(at.getX() - 10, at.getY() - 10, 20, 20);
        sheet.fill(disc, color);
        sheet.stroke(disc, Color.WHITE, 1.5);
        sheet.text(letter, at.getX(), at.getY() + 4.5, new TextStyle(12, true, Color.WHITE));
    }

    private Point2D centre(Cell cell, Rectangle2D map) {
        return new Point2D.Double(
                map.getX() + (cell.col() - shown.left() + 0.5) * scale,
                map.getY() + (cell.row() - shown.top() + 0.5) * scale);
    }

    private int pixels(int cells) {
        return (int) Math.max(1, Math.round(cells * scale));
    }
}
