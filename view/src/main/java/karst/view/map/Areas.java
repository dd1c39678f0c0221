package karst.view.map;

import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.Maze;

/** Arithmetic on rectangles of cells. */
public final class Areas {
    private Areas() {}

    public static Area whole(Maze maze) {
        return new Area(0, 0, maze.getHeight() - 1, maze.getWidth() - 1);
    }

    public static Cell first(Area area) {
        return new Cell(area.top(), area.left());
    }

    public static Cell last(Area area) {
        return new Cell(area.bottom(), area.right());
    }

    public static int width(Area area) {
        return area.right() - area.left() + 1;
    }

    public static int height(Area area) {
        return area.bottom() - area.top() + 1;
    }

    public static long cells(Area area) {
        return (long) width(area) * height(area);
    }

    public static boolean contains(Area area, Cell cell) {
        return nearest(area, cell.row(), cell.col()).equals(cell);
    }

    /** Returns the cell of an area that holds a point, or else is nearest to it. */
    public static Cell nearest(Area area, double row, double col) {
        return new Cell((int) Math.max(area.top(), Math.min(area.bottom(), row)), (int)
                Math.max(area.left(), Math.min(area.right(), col)));
    }

    /** Returns the least rectangle that holds an area and a cell. */
    public static Area including(Area area, Cell cell) {
        return new Area(
                Math.min(area.top(), cell.row()),
                Math.min(area.left(), cell.col()),
                Math.max(area.bottom(), cell.row()),
                Math.max(area.right(), cell.col()));
    }

    /** Returns the rows and columns of the squares of side 2<sup>shift</sup> that an area touches. */
    public static Area coarse(Area area, int shift) {
        return new Area(area.top() >> shift, area.left() >> shift, area.bottom() >> shift, area.right() >> shift);
    }

    /** Returns the square of side 2<sup>shift</sup> at a row and column of such squares, cut off at a maze's edge. */
    public static Area square(Maze maze, int row, int col, int shift) {
        int rest = (1 << shift) - 1;
        return new Area(
                row << shift,
                col << shift,
                Math.min(maze.getHeight() - 1, row << shift | rest),
                Math.min(maze.getWidth() - 1, col << shift | rest));
    }
}
