package karst.formats.tiled;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import karst.formats.file.InvalidFileException;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/**
 * Blocks the square cells that shapes cover, by scan conversion along the lines through the cells' centres.
 *
 * <p>A shape blocks each cell whose centre it covers, so overhanging a cell by less than half closes no door. A thin
 * shape need only pass near the centre. Where it passes between two neighbours that are both open, it blocks the one
 * that it lies more in. So no step along a row or column ever crosses a shape, however thin. A post that meets no scan
 * line blocks the cell that it stands in, unless it is a mere speck.
 */
final class ShapeRasterizer {
    /** Shapes are moved by these, so that no edge runs exactly through a centre, and all scans agree on its side. */
    static final double[] NUDGE = {-1.0e-6, -1.7e-6};

    /** A thin shape this near the border of two cells lies in neither more. */
    static final double TIE = 1e-4;

    static final double SMALLEST_POST = 0.25;
    static final int STEPS_PER_SHAPE = 512;

    private static final double NEAR_CENTRE = 0.25;
    private static final int STEPS_PER_WRITE = 32;
    private static final int X = 0;
    private static final int Y = 1;

    private final ChunkedMaze maze;
    private final ReadBudget budget;
    private final WallWriter walls;

    ShapeRasterizer(ChunkedMaze maze, WallWriter walls, ReadBudget budget) {
        this.maze = maze;
        this.budget = budget;
        this.walls = walls;
    }

    /** Adds a polygon, which is filled by the even-odd rule, or a polyline. It changes the points. */
    void add(double[] points, boolean isClosed) throws InvalidFileException {
        DoubleSummaryStatistics[] bounds = {new DoubleSummaryStatistics(), new DoubleSummaryStatistics()};
        for (int index = 0; index < points.length; index++) {
            points[index] += NUDGE[index % 2];
            bounds[index % 2].accept(points[index]);
        }
        double rows = linesAcross(bounds[Y], Y);
        double cols = linesAcross(bounds[X], X);
        budget.scan(STEPS_PER_SHAPE
                + (rows + cols + 1) * (points.length + STEPS_PER_WRITE)
                + (isClosed ? rows * cols / Long.SIZE * STEPS_PER_WRITE : 0));

        for (int index = 0; !isClosed && index < points.length; index += 2) {
            blockIfNearCentre(points[index], points[index + 1]);
        }
        boolean meetsRow = scan(points, isClosed, X, bounds);
        boolean meetsColumn = scan(points, isClosed, Y, bounds);
        if (!meetsRow && !meetsColumn && isClosed && isPost(bounds[X]) && isPost(bounds[Y])) {
            long col = (long) Math.floor(middleOf(bounds[X]) + TIE);
            walls.block((long) Math.floor(middleOf(bounds[Y]) + TIE), col, col + 1);
        }
    }

    /** Scans the lines that run along an axis, and tells whether the shape meets any. */
    private boolean scan(double[] points, boolean isClosed, int along, DoubleSummaryStatistics[] bounds)
            throws InvalidFileException {
        int across = 1 - along;
        double[] crossings = new double[points.length / 2];
        int step = isClosed ? 2 : 1;
        boolean meets = false;
        int end = firstCentreFrom(bounds[across].getMax(), across);
        for (int line = firstCentreFrom(bounds[across].getMin(), across); line < end; line++) {
            int count = findCrossings(points, isClosed, along, line + 0.5, crossings);
            budget.scan((double) count * STEPS_PER_WRITE);
            for (int index = 0; index < count; index += step) {
                double from = crossings[index];
                double to = crossings[index + step - 1];
                if (Math.ceil(from - 0.5) == Math.ceil(to - 0.5)) {
                    addThinPart(along, line, (from + to) / 2, middleOf(bounds[along]));
                } else if (along == X) {
                    walls.block(line, firstCentreFrom(from, X), firstCentreFrom(to, X));
                }
                meets = true;
            }
        }
        return meets;
    }

    /** Finds where the edges cross a line, in order, and returns how many do. */
    private static int findCrossings(double[] points, boolean isClosed, int along, double line, double[] crossings) {
        int across = 1 - along;
        int count = 0;
        for (int to = isClosed ? 0 : 2; to < points.length; to += 2) {
            int from = (to == 0 ? points.length : to) - 2;
            if ((points[from + across] <= line) != (points[to + across] <= line)) {
                double share = (line - points[from + across]) / (points[to + across] - points[from + across]);
                crossings[count++] = points[from + along] + share * (points[to + along] - points[from + along]);
            }
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }

    /** A tie goes to the side of the shape's middle, so that an outline drawn on the grid stays within itself. */
    private void addThinPart(int along, int line, double place, double middle) throws InvalidFileException {
        boolean isNear = along == X ? blockIfNearCentre(place, line + 0.5) : blockIfNearCentre(line + 0.5, place);
        int after = firstCentreFrom(place, along);
        if (!isNear && after > 0 && after < sideOf(along)) {
            Cell first = along == X ? new Cell(line, after - 1) : new Cell(after - 1, line);
            Cell second = along == X ? new Cell(line, after) : new Cell(after, line);
            boolean isInFirst = place < after + (middle < place - TIE ? TIE : -TIE);
            walls.addGap(isInFirst ? first : second, isInFirst ? second : first);
        }
    }

    private boolean blockIfNearCentre(double x, double y) throws InvalidFileException {
        double col = Math.floor(x);
        double row = Math.floor(y);
        boolean isNear = Math.max(Math.abs(x - col - 0.5), Math.abs(y - row - 0.5)) < NEAR_CENTRE - TIE;
        if (isNear) {
            walls.block((long) row, (long) col, (long) col + 1);
        }
        return isNear;
    }

    /** Returns the first cell along an axis whose centre is not before a place, or the maze's side if there is none. */
    private int firstCentreFrom(double place, int axis) {
        return (int) Math.max(0, Math.min(sideOf(axis), Math.ceil(place - 0.5)));
    }

    private int linesAcross(DoubleSummaryStatistics range, int axis) {
        return firstCentreFrom(range.getMax(), axis) - firstCentreFrom(range.getMin(), axis);
    }

    private int sideOf(int axis) {
        return axis == X ? maze.getWidth() : maze.getHeight();
    }

    private static boolean isPost(DoubleSummaryStatistics range) {
        double size = range.getMax() - range.getMin();
        return size > SMALLEST_POST - TIE && size < 1;
    }

    private static double middleOf(DoubleSummaryStatistics range) {
        return (range.getMin() + range.getMax()) / 2;
    }
}
