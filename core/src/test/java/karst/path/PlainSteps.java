package karst.path;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;

/**
 * The oracle's geometry, in axial coordinates, which the finder does not use. For shifted columns it exchanges rows and
 * columns, and diamonds are squares turned by 45 degrees.
 *
 * @param rowPeriod the height if rows wrap around, else 0
 */
record PlainSteps(Moves moves, Corners corners, int rowPeriod, int colPeriod) {
    /** A step, and the two cells that it passes between if it is diagonal. */
    record Move(Cell to, double length, List<Cell> sides) {}

    PlainSteps(Moves moves) {
        this(moves, Corners.NEVER, 0, 0);
    }

    List<Move> from(Cell cell) {
        Cell at = toLattice(cell);
        List<Move> all = new ArrayList<>();
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                Cell to = fromLattice(at.row() + down, at.col() + across);
                if (Math.abs(down + across) == 1 || (isHex() && down * across == -1)) {
                    all.add(new Move(to, 1, List.of()));
                } else if (down != 0 && !isHex() && moves != Moves.FOUR) {
                    List<Cell> sides =
                            List.of(fromLattice(at.row() + down, at.col()), fromLattice(at.row(), at.col() + across));
                    all.add(new Move(to, diagonal(), sides));
                }
            }
        }
        return all;
    }

    int mostWalls() {
        return List.of(Corners.NEVER, Corners.ONE_WALL, Corners.ALWAYS).indexOf(corners);
    }

    /** Returns the distance over open ground. */
    double distance(Cell from, Cell to) {
        double least = Double.POSITIVE_INFINITY;
        for (int image = 0; image < 9; image++) {
            Cell one = toLattice(from);
            Cell other =
                    toLattice(new Cell(to.row() + (image / 3 - 1) * rowPeriod, to.col() + (image % 3 - 1) * colPeriod));
            int rows = Math.abs(other.row() - one.row());
            int cols = Math.abs(other.col() - one.col());
            double length = isHex()
                    ? (rows + cols + Math.abs(other.row() - one.row() + other.col() - one.col())) / 2.0
                    : Math.abs(rows - cols) + Math.min(rows, cols) * diagonal();
            least = Math.min(least, length);
        }
        return least;
    }

    Cell wrapped(int row, int col) {
        return new Cell(
                rowPeriod == 0 ? row : Math.floorMod(row, rowPeriod),
                colPeriod == 0 ? col : Math.floorMod(col, colPeriod));
    }

    private double diagonal() {
        return switch (moves) {
            case FOUR -> 2;
            case EIGHT_UNIFORM -> 1;
            default -> Math.sqrt(2);
        };
    }

    private boolean isHex() {
        return moves.name().startsWith("HEX");
    }

    private boolean isSquare() {
        return !moves.name().endsWith("S");
    }

    private Cell toLattice(Cell cell) {
        if (isSquare()) {
            return cell;
        }
        boolean byRows = moves.name().endsWith("ROWS");
        int r = byRows ? cell.row() : cell.col();
        int q = (byRows ? cell.col() : cell.row()) - halves(r);
        return new Cell(isHex() ? r : q + r, q);
    }

    private Cell fromLattice(int first, int q) {
        if (isSquare()) {
            return wrapped(first, q);
        }
        int r = isHex() ? first : first - q;
        return moves.name().endsWith("ROWS") ? wrapped(r, q + halves(r)) : wrapped(q + halves(r), r);
    }

    private int halves(int r) {
        return Math.floorDiv(r + (moves.name().contains("EVEN") ? 1 : 0), 2);
    }
}
