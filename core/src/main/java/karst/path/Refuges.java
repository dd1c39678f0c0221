package karst.path;

import java.util.Collection;
import karst.grid.Way;
import karst.maze.Cell;

/**
 * Where to flee to: the cells at which a flood from some threats came to an end. A second flood spreads from them, each
 * with a head start for its distance, as Brogue's safety maps do.
 */
final class Refuges {
    /**
     * What it is worth to a fleeing unit to be one step further from the threat. Being above 1, it lets a unit in a
     * shallow dead end come back out for a much better refuge, where always stepping away would leave it in the corner.
     */
    private static final double WORTH_OF_DISTANCE = 1.2;

    /** A gain below this share of the farthest distance may be rounding, and to follow it could make a circle. */
    private static final double LEAST_GAIN = 1e-7;

    private final Moves moves;
    private final Sheets sheets;
    private final Collection<Cell> threats;
    private final double farthest;

    /** Takes the sheets of the flood from the threats, and the greatest distance in their marks. */
    Refuges(Moves moves, Sheets sheets, Collection<Cell> threats, double farthest) {
        this.moves = moves;
        this.sheets = sheets;
        this.threats = threats;
        this.farthest = farthest;
    }

    /** Bars the threats' own cells, and leaves only the refuges marked as expanded. */
    void find() {
        for (Cell threat : threats) {
            int line = threat.row() & Squares.MASK;
            int column = threat.col() & Squares.MASK;
            sheets.at(threat.row(), threat.col()).costs.fill(line, column, line, column, Double.POSITIVE_INFINITY);
        }
        for (int number = 0; number < sheets.count(); number++) {
            ruleOutPassedCells(sheets.numbered(number));
        }
    }

    /** A cell that the flood passed through is no refuge, since going on with it pays. Only the rest stay expanded. */
    private void ruleOutPassedCells(Sheet sheet) {
        for (int index = 0; index < Squares.CELLS; index++) {
            int step = Mark.step(sheet.marks[index]);
            if (Mark.isReached(sheet.marks[index]) && step != Step.NONE) {
                int line = (index >> Squares.SHIFT) - Step.down(step);
                int column = (index & Squares.MASK) - Step.across(step);
                sheets.beside(sheet, line, column).marks[Squares.indexOf(line, column)] &= ~Mark.EXPANDED;
            }
        }
    }

    /** Wipes a sheet for another flood, and makes its refuges the sources. */
    void seed(Sheet sheet, Flood flood) {
        for (int index = 0; index < Squares.CELLS; index++) {
            long mark = sheet.marks[index];
            if (Mark.isReached(mark)) {
                sheet.marks[index] = Mark.UNREACHED;
                if ((mark & Mark.EXPANDED) != 0) {
                    double shortfall = farthest - Mark.distance(mark);
                    flood.seed(sheet.rowOf(index), sheet.colOf(index), WORTH_OF_DISTANCE * shortfall);
                }
            } else if (mark == Mark.UNREACHED) {
                sheet.marks[index] = 0; // Nothing improves on this, so the flood stays within the range.
            }
        }
    }

    /** Ends the work, once that flood is over. */
    void moveOnWhereSafer(FlowField field) {
        field.cells().filter(cell -> field.next(cell).equals(cell)).forEach(cell -> moveOn(cell, field));
    }

    /**
     * Points a cell that has no step to its safest neighbour, if that is any safer, as it is along a wall. This makes
     * no circle, since the refuge of a cell is never less safe than the cell.
     */
    private void moveOn(Cell cell, FlowField field) {
        int row = cell.row();
        int col = cell.col();
        double safest = field.distance(row, col) + field.farthest() * LEAST_GAIN;
        for (int step = 0; step < (moves == Moves.EIGHT ? Step.COUNT : Way.COUNT); step++) {
            int nextRow = row - Step.down(step);
            int nextCol = col - Step.across(step);
            double distance = field.distance(nextRow, nextCol);
            if (distance > safest && Double.isFinite(distance) && !isWall(row, nextCol) && !isWall(nextRow, col)) {
                safest = distance;
                long[] marks = sheets.at(row, col).marks;
                marks[Squares.indexOf(row, col)] = Mark.withStep(marks[Squares.indexOf(row, col)], step);
            }
        }
    }

    private boolean isWall(int row, int col) {
        return sheets.at(row, col).marks[Squares.indexOf(row, col)] == Mark.WALL;
    }
}
