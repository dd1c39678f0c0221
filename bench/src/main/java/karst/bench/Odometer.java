package karst.bench;

/** Measures a route from its cells alone, so that every solver pays for each cell and none is taken at its word. */
final class Odometer {
    private int row;
    private int col;
    private int steps;
    private int diagonals;

    Odometer(int startRow, int startCol) {
        row = startRow;
        col = startCol;
    }

    void visit(int nextRow, int nextCol) {
        int down = (nextRow - row) & 1;
        int across = (nextCol - col) & 1;
        steps += down | across;
        diagonals += down & across;
        row = nextRow;
        col = nextCol;
    }

    double length() {
        return (steps - diagonals) + diagonals * Math.sqrt(2);
    }
}
