package karst.path.step;

import karst.maze.Area;

/** The rectangle that a mover covers, east and south from its own cell. */
public record MoverSize(int width, int height) {
    public static final MoverSize ONE_CELL = new MoverSize(1, 1);

    public int cells() {
        return width * height;
    }

    public boolean isOneCell() {
        return width * height == 1;
    }

    /** Returns the cells that it covers from anywhere in a rectangle. */
    public Area coveredFrom(Area area) {
        return new Area(area.top(), area.left(), sum(area.bottom(), height - 1), sum(area.right(), width - 1));
    }

    /** Returns the cells at which it covers a part of a rectangle. Some may lie north or west of the maze. */
    public Area touching(Area area) {
        return new Area(area.top() - height + 1, area.left() - width + 1, area.bottom(), area.right());
    }

    /** Returns text such as {@code 3 x 2}, or one number for a square. */
    @Override
    public String toString() {
        return width == height ? Integer.toString(width) : width + " x " + height;
    }

    private static int sum(int line, int more) {
        return (int) Math.min((long) line + more, Integer.MAX_VALUE);
    }
}
