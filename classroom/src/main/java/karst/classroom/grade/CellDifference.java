package karst.classroom.grade;

/**
 * A cell that does not hold what the solution's does.
 *
 * @param row the cell's row
 * @param col the cell's column
 * @param expected the solution's occupant, such as {@code BoxBug facing 90 in #ff0000}, or {@code nothing}
 * @param found likewise for the submission
 */
record CellDifference(int row, int col, String expected, String found) {
    String describe() {
        return "expected " + expected + " at " + row + "," + col + " but found " + found;
    }
}
