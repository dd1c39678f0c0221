package karst.formats.tiled;

import static karst.formats.tiled.ShapeRasterizer.NUDGE;
import static karst.formats.tiled.ShapeRasterizer.SMALLEST_POST;
import static karst.formats.tiled.ShapeRasterizer.STEPS_PER_SHAPE;
import static karst.formats.tiled.ShapeRasterizer.TIE;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import karst.formats.file.InvalidFileException;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.Moves;

/**
 * Blocks the hexes or diamonds that shapes cover, by the rules of {@link ShapeRasterizer}: no step across a cell's side
 * ever crosses a shape. It tests each cell near a shape against all of its edges.
 */
final class StaggeredRasterizer {
    private static final int STEPS_PER_CELL = 256;
    private static final int STEPS_PER_COORDINATE = 4;

    private final Maze maze;
    private final Moves moves;
    private final WallWriter walls;
    private final ReadBudget budget;

    StaggeredRasterizer(Maze maze, Moves moves, WallWriter walls, ReadBudget budget) {
        this.maze = maze;
        this.moves = moves;
        this.walls = walls;
        this.budget = budget;
    }

    /** Adds a polygon, which is filled by the even-odd rule, or a polyline. It changes the points. */
    void add(double[] points, boolean isClosed) throws InvalidFileException {
        if (points.length == 0) {
            return;
        }
        Outline outline = new Outline(points, isClosed);
        Rectangle2D bounds = outline.bounds;
        int top = within(bounds.getMinY() - 2, maze.getHeight());
        int bottom = within(bounds.getMaxY() + 2, maze.getHeight());
        int left = within(bounds.getMinX() - 2, maze.getWidth());
        int right = within(bounds.getMaxX() + 2, maze.getWidth());
        budget.scan(STEPS_PER_SHAPE
                + (bottom - top + 1.0)
                        * (right - left + 1.0)
                        * (STEPS_PER_CELL + STEPS_PER_COORDINATE * (double) points.length));

        boolean meets = false;
        for (int row = top; row < bottom; row++) {
            for (int col = left; col < right; col++) {
                meets |= blockIfMet(new Cell(row, col), outline);
            }
        }
        if (!meets && isClosed && Math.min(bounds.getWidth(), bounds.getHeight()) > SMALLEST_POST - TIE) {
            blockPost(outline);
        }
    }

    /** Tells whether a shape covers a cell's centre, or crosses a step from it. */
    private boolean blockIfMet(Cell cell, Outline outline) throws InvalidFileException {
        Point2D centre = centreOf(cell);
        if (outline.covers(centre)) {
            walls.block(cell.row(), cell.col(), cell.col() + 1L);
            return true;
        }
        boolean meets = false;
        for (Cell next : moves.neighbors(cell)) {
            boolean isLater = next.row() > cell.row() || (next.row() == cell.row() && next.col() > cell.col());
            if (isLater && isInside(next) && moves.distance(cell, next) == 1) {
                Point2D other = centreOf(next);
                DoubleSummaryStatistics crossings = outline.crossings(centre, other);
                if (crossings.getCount() > 0 && !outline.covers(other)) {
                    double pastBorder = crossings.getAverage() - 0.5;
                    // A tie goes to the side of the shape's middle, so that an outline on the grid stays within itself.
                    boolean isHere = Math.abs(pastBorder) > TIE
                            ? pastBorder < 0
                            : centre.distance(outline.middle) < other.distance(outline.middle) + TIE;
                    walls.addGap(isHere ? cell : next, isHere ? next : cell);
                    meets = true;
                }
            }
        }
        return meets;
    }

    private void blockPost(Outline outline) throws InvalidFileException {
        Point2D middle = outline.middle;
        if (Math.max(outline.bounds.getWidth(), outline.bounds.getHeight()) < 2
                && new Rectangle2D.Double(0, 0, maze.getWidth() + 0.5, maze.getHeight() + 0.5).contains(middle)) {
            Cell near = new Cell((int) middle.getY(), (int) middle.getX());
            List<Cell> cells = new ArrayList<>(moves.neighbors(near));
            cells.add(near);
            cells.sort(Comparator.comparingDouble(cell -> distanceBetween(centreOf(cell), middle)));
            walls.block(cells.get(0).row(), cells.get(0).col(), cells.get(0).col() + 1L);
        }
    }

    /** Measures as if the hexes were regular, or the diamonds square, so that the nearest centre is the cell's own. */
    private double distanceBetween(Point2D one, Point2D other) {
        double lineSpacing = moves.isHex() ? Math.sqrt(3) / 2 : 0.5;
        double x = one.getX() - other.getX();
        double y = one.getY() - other.getY();
        return moves.shiftsRows() ? Math.hypot(x, y * lineSpacing) : Math.hypot(x * lineSpacing, y);
    }

    private Point2D centreOf(Cell cell) {
        double shift = moves.isShifted(cell.row(), cell.col()) ? 0.5 : 0;
        return new Point2D.Double(
                cell.col() + 0.5 + (moves.shiftsRows() ? shift : 0),
                cell.row() + 0.5 + (moves.shiftsRows() ? 0 : shift));
    }

    private boolean isInside(Cell cell) {
        return cell.row() >= 0 && cell.row() < maze.getHeight() && cell.col() >= 0 && cell.col() < maze.getWidth();
    }

    private static int within(double place, int side) {
        return (int) Math.max(0, Math.min(side, place));
    }

    /** A polygon or a polyline on the grid. */
    private static final class Outline {
        final Rectangle2D bounds;
        final Point2D middle;

        private final double[] points;
        private final boolean isClosed;
        private final Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);

        Outline(double[] points, boolean isClosed) {
            this.points = points;
            this.isClosed = isClosed;
            for (int index = 0; index < points.length; index++) {
                points[index] += NUDGE[index % 2];
            }
            path.moveTo(points[0], points[1]);
            for (int index = 2; index < points.length; index += 2) {
                path.lineTo(points[index], points[index + 1]);
            }
            bounds = path.getBounds2D();
            middle = new Point2D.Double(bounds.getCenterX(), bounds.getCenterY());
        }

        boolean covers(Point2D point) {
            return isClosed && path.contains(point);
        }

        /** Returns where the edges cross a step, as shares of its length. */
        DoubleSummaryStatistics crossings(Point2D start, Point2D end) {
            DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
            double stepX = end.getX() - start.getX();
            double stepY = end.getY() - start.getY();
            for (int to = isClosed ? 0 : 2; to < points.length; to += 2) {
                int from = (to == 0 ? points.length : to) - 2;
                double x = points[from] - start.getX();
                double y = points[from + 1] - start.getY();
                double edgeX = points[to] - points[from];
                double edgeY = points[to + 1] - points[from + 1];
                double turn = stepX * edgeY - stepY * edgeX;
                double ofStep = (x * edgeY - y * edgeX) / turn;
                double ofEdge = (x * stepY - y * stepX) / turn;
                if (ofStep >= 0 && ofStep <= 1 && ofEdge >= 0 && ofEdge <= 1) {
                    shares.accept(ofStep);
                }
            }
            return shares;
        }
    }
}
