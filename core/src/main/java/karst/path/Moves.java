package karst.path;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import karst.path.step.GridMetric;
import karst.path.step.Neighborhood;
import karst.path.step.Step;

/**
 * The shape of a grid's cells, and the steps that a route may take between them.
 *
 * <p>Hexes and diamonds are numbered as Tiled numbers them: the named rows lie half a cell east of the others, or the
 * named columns half a cell south. Row 0 and column 0 are even.
 *
 * <pre>
 *   HEX_ODD_ROWS      0,0   0,1   0,2
 *                        1,0   1,1   1,2
 *                     2,0   2,1   2,2
 * </pre>
 */
public enum Moves {
    /** North, east, south and west, each costing 1. */
    FOUR(Neighborhood.FOUR),

    /** Those four, and the diagonals at the square root of 2. See {@link Corners} for diagonals beside walls. */
    EIGHT(Neighborhood.EIGHT),

    /** Eight steps that all cost 1, as in most roguelikes. Of equally cheap routes, a straight-looking one is taken. */
    EIGHT_UNIFORM(Neighborhood.EIGHT_UNIFORM),

    /** Hexes with a point at the top, whose odd rows are shifted. Each of the six steps costs 1. */
    HEX_ODD_ROWS(Neighborhood.HEX_ODD_ROWS),

    /** Hexes with a point at the top, whose even rows are shifted. */
    HEX_EVEN_ROWS(Neighborhood.HEX_EVEN_ROWS),

    /** Hexes with a flat top, whose odd columns are shifted. */
    HEX_ODD_COLS(Neighborhood.HEX_ODD_COLS),

    /** Hexes with a flat top, whose even columns are shifted. */
    HEX_EVEN_COLS(Neighborhood.HEX_EVEN_COLS),

    /**
     * The diamonds of a staggered isometric map, whose odd rows are shifted. They have the steps of {@link #EIGHT}: 1
     * across a side, and the square root of 2 past a corner, which is to the next column or two rows on.
     */
    STAGGERED_ODD_ROWS(Neighborhood.STAGGERED_ODD_ROWS),

    /** Diamonds whose even rows are shifted. */
    STAGGERED_EVEN_ROWS(Neighborhood.STAGGERED_EVEN_ROWS),

    /** Diamonds whose odd columns are shifted. */
    STAGGERED_ODD_COLS(Neighborhood.STAGGERED_ODD_COLS),

    /** Diamonds whose even columns are shifted. */
    STAGGERED_EVEN_COLS(Neighborhood.STAGGERED_EVEN_COLS);

    private final Neighborhood neighborhood;

    Moves(Neighborhood neighborhood) {
        this.neighborhood = neighborhood;
    }

    /** Tells whether the cells are squares. */
    public boolean isSquare() {
        return neighborhood.isSquare();
    }

    /** Tells whether the cells are hexes. Those that are neither squares nor hexes are diamonds. */
    public boolean isHex() {
        return neighborhood.shape() == Neighborhood.Shape.HEX;
    }

    /** Tells whether every other row is shifted east. If the cells are not squares, columns are shifted otherwise. */
    public boolean shiftsRows() {
        return neighborhood.shiftsRows();
    }

    /** Tells whether a cell lies in a row or a column that is shifted by half a cell. */
    public boolean isShifted(int row, int col) {
        return neighborhood.shiftOf(row, col) == 1;
    }

    /** Returns the cells that are one step from a cell, on a grid without walls or edges. */
    public List<Cell> neighbors(Cell cell) {
        List<Cell> neighbors = new ArrayList<>();
        for (int rest = neighborhood.stepsAt(cell.row(), cell.col()); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            neighbors.add(new Cell(cell.row() + Step.down(step), cell.col() + Step.across(step)));
        }
        return List.copyOf(neighbors);
    }

    /** Returns what a cheapest route between two cells costs on plain ground without walls or wrap-around. */
    public double distance(Cell from, Cell to) {
        long length = GridMetric.of(neighborhood).between(from.row(), from.col(), to.row(), to.col());
        return (double) length / Neighborhood.STRAIGHT;
    }

    Neighborhood neighborhood() {
        return neighborhood;
    }
}
