package karst.app.path;

import java.io.PrintWriter;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.view.map.Areas;

/** A part of a map as text, a character for each cell, on which to mark an answer. */
final class AsciiMap {
    /** A larger one would not fit a terminal. */
    private static final int WIDEST = 120;

    private static final int TALLEST = 60;

    private final Area area;
    private final char[][] symbols;

    /** Draws the walls, the water, and the mover's costs rounded down to digits. Plain ground is blank. */
    AsciiMap(SearchSpace space, Area area) {
        this.area = area;
        this.symbols = new char[Areas.height(area)][Areas.width(area)];
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (int col = area.left(); col <= area.right(); col++) {
                char blocked = space.map().isWater(new Cell(row, col)) ? '~' : '#';
                mark(row, col, space.maze().isOpen(row, col) ? symbolOf(space.costAt(row, col)) : blocked);
            }
        }
    }

    static boolean fits(Area area) {
        return Areas.width(area) <= WIDEST && Areas.height(area) <= TALLEST;
    }

    private static char symbolOf(double cost) {
        if (Double.isInfinite(cost)) {
            return '#';
        }
        return cost == 1 ? ' ' : (char) ('0' + (int) Math.min(9, cost));
    }

    void mark(List<Cell> cells, char symbol) {
        cells.forEach(cell -> mark(cell.row(), cell.col(), symbol));
    }

    /** Marks a cell, if it is in the area. */
    void mark(int row, int col, char symbol) {
        if (row >= area.top() && row <= area.bottom() && col >= area.left() && col <= area.right()) {
            symbols[row - area.top()][col - area.left()] = symbol;
        }
    }

    void print(PrintWriter out) {
        for (char[] row : symbols) {
            out.println(row);
        }
    }
}
