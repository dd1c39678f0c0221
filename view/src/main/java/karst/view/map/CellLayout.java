package karst.view.map;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Moves;

/**
 * The geometry of a grid's cells on a page: squares, regular hexes, or diamonds that are squares on their corners.
 *
 * <p>x runs east and y south, from the north-west corner of the map. The unit is the distance between the centres of
 * two cells that share a side, so every cell holds a circle of diameter 1. Among squares, x and y are column and row.
 */
public final class CellLayout {
    /** The layout of square cells. */
    public static final CellLayout SQUARES = new CellLayout(Moves.FOUR);

    private static final double ROOT_2 = Math.sqrt(2);
    private static final double ROOT_3 = Math.sqrt(3);

    private final Moves moves;

    /** A line is a row, or a column where columns are shifted. */
    private final boolean linesAreRows;

    /** The size of a cell along its line. */
    private final double length;

    /** The size of a cell across its line. */
    private final double breadth;

    /** The distance between two lines, which interlock where it is less than the breadth. */
    private final double pitch;

    private CellLayout(Moves moves) {
        this.moves = moves;
        this.linesAreRows = moves.isSquare() || moves.shiftsRows();
        this.length = moves.isSquare() || moves.isHex() ? 1 : ROOT_2;
        this.breadth = moves.isHex() ? 2 / ROOT_3 : length;
        this.pitch = moves.isSquare() ? 1 : moves.isHex() ? ROOT_3 / 2 : ROOT_2 / 2;
    }

    /** Returns the layout of the cells that some moves are made on. */
    public static CellLayout of(Moves moves) {
        return moves.isSquare() ? SQUARES : new CellLayout(moves);
    }

    /** Tells whether the cells are squares. */
    public boolean isSquare() {
        return moves.isSquare();
    }

    /** Returns the distance from one column to the next. */
    public double colPitch() {
        return linesAreRows ? length : pitch;
    }

    /** Returns the distance from one row to the next. */
    public double rowPitch() {
        return linesAreRows ? pitch : length;
    }

    /** Returns the centre of a cell, which may lie outside any map. */
    public Point2D centreOf(Cell cell) {
        return linesAreRows ? centreOf(cell.row(), cell.col()) : centreOf(cell.col(), cell.row());
    }

    /** Returns the corners of a cell, in order around it. */
    public List<Point2D> cornersOf(Cell cell) {
        double side = length / 2;
        double tip = breadth / 2;
        double shoulder = pitch - tip;
        List<Point2D> half = isSquare()
                ? List.of(point(side, -tip), point(side, tip))
                : moves.isHex()
                        ? List.of(point(0, -tip), point(side, -shoulder), point(side, shoulder))
                        : List.of(point(0, -tip), point(side, 0));
        Point2D centre = centreOf(cell);
        List<Point2D> corners = new ArrayList<>();
        for (int sign = 1; sign >= -1; sign -= 2) {
            for (Point2D corner : half) {
                corners.add(
                        new Point2D.Double(centre.getX() + sign * corner.getX(), centre.getY() + sign * corner.getY()));
            }
        }
        return corners;
    }

    /** Returns the outline of a cell. {@link Viewport#outlineOf} gives it in pixels. */
    public Path2D outlineOf(Cell cell) {
        return polygon(cornersOf(cell));
    }

    /** Returns the cell that holds a point, on a grid without edges. */
    public Cell cellAt(double x, double y) {
        if (isSquare()) {
            return new Cell((int) Math.floor(y), (int) Math.floor(x));
        }
        // Each cell is the set of points nearest to its centre, so it is in one of the two nearest lines.
        int before = (int) Math.floor(((linesAreRows ? y : x) - breadth / 2) / pitch);
        Cell first = nearestInLine(before, linesAreRows ? x : y);
        Cell second = nearestInLine(before + 1, linesAreRows ? x : y);
        return centreOf(first).distanceSq(x, y) <= centreOf(second).distanceSq(x, y) ? first : second;
    }

    /** Returns the rectangle that an area takes, with room for both shifted and unshifted cells. */
    public Rectangle2D boundsOf(Area area) {
        Point2D overhang = overhang();
        return new Rectangle2D.Double(
                area.left() * colPitch(),
                area.top() * rowPitch(),
                Areas.width(area) * colPitch() + overhang.getX(),
                Areas.height(area) * rowPitch() + overhang.getY());
    }

    /** Returns an area that holds every cell that a rectangle touches, on a grid without edges. */
    public Area cellsIn(Rectangle2D rectangle) {
        Point2D overhang = overhang();
        return new Area(
                (int) Math.floor((rectangle.getMinY() - overhang.getY()) / rowPitch()),
                (int) Math.floor((rectangle.getMinX() - overhang.getX()) / colPitch()),
                (int) Math.floor(rectangle.getMaxY() / rowPitch()),
                (int) Math.floor(rectangle.getMaxX() / colPitch()));
    }

    static Path2D polygon(List<Point2D> corners) {
        Path2D polygon = new Path2D.Double();
        polygon.moveTo(corners.get(0).getX(), corners.get(0).getY());
        corners.subList(1, corners.size()).forEach(corner -> polygon.lineTo(corner.getX(), corner.getY()));
        polygon.closePath();
        return polygon;
    }

    /** Returns how far cells reach beyond the pitches of their rows and columns. */
    private Point2D overhang() {
        return point(isSquare() ? 0 : length / 2, breadth - pitch);
    }

    private Point2D centreOf(int line, int place) {
        return point((place + 0.5) * length + shiftOf(line), line * pitch + breadth / 2);
    }

    private Cell nearestInLine(int line, double along) {
        int place = (int) Math.floor((along - shiftOf(line)) / length);
        return linesAreRows ? new Cell(line, place) : new Cell(place, line);
    }

    private double shiftOf(int line) {
        return moves.isShifted(line, line) ? length / 2 : 0;
    }

    private Point2D point(double along, double across) {
        return linesAreRows ? new Point2D.Double(along, across) : new Point2D.Double(across, along);
    }
}
