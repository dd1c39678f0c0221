package karst.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@link Sheet}s of one flood, each read when it is first touched. The next flood reuses their arrays. */
final class Sheets {
    private final Ground ground;
    private final @Nullable Costs costs;
    private final Squares numbers = new Squares();
    private Sheet[] sheets = new Sheet[16];
    private int made;
    private long bytes;

    Sheets(Ground ground, @Nullable Costs costs) {
        // A sheet sees for itself which cells are barred, but not which would put part of a large mover on one.
        this.ground = ground.moverSize() == 1 ? ground : ground.barredBy(costs);
        this.costs = costs;
    }

    void clear() {
        numbers.clear();
        bytes = 0;
    }

    int count() {
        return numbers.count();
    }

    long bytes() {
        return bytes;
    }

    Sheet numbered(int number) {
        return sheets[number];
    }

    /** Returns the sheet of a place, as {@link Sheet#placeOf} gives it. */
    Sheet of(int place) {
        return sheets[place >>> (2 * Squares.SHIFT)];
    }

    static int indexOf(int place) {
        return place & (Squares.CELLS - 1);
    }

    /** Returns the sheet of a cell if it has been read. */
    @Nullable
    Sheet find(int row, int col) {
        int number = numbers.find(row, col);
        return number == Squares.NONE ? null : sheets[number];
    }

    /** Returns the sheet of any cell. One outside the maze is all walls. */
    Sheet at(int row, int col) {
        Sheet sheet = find(row, col);
        return sheet != null ? sheet : read(row, col);
    }

    /** Returns the sheet of a cell that is given by its row and column in another, each from -1 to 32. */
    Sheet beside(Sheet sheet, int line, int column) {
        int side = 4 + 3 * (line >> Squares.SHIFT) + (column >> Squares.SHIFT);
        Sheet known = sheet.around[side];
        if (known == null) {
            known = at(sheet.top + line, sheet.left + column);
            sheet.around[side] = known;
        }
        return known;
    }

    /**
     * Follows a flood's steps from a cell that it reached back to where it began.
     *
     * @param outward whether the route is wanted in the flood's direction, rather than against it
     */
    Route trace(int fromRow, int fromCol, boolean outward, Route.Status status, Legs.Builder legs) {
        int row = fromRow;
        int col = fromCol;
        Sheet sheet = at(row, col);
        int index = Squares.indexOf(row, col);
        double straights = 0;
        double diagonals = 0;
        legs.begin(row, col);
        for (int step = Mark.step(sheet.marks[index]); step != Step.NONE; step = Mark.step(sheet.marks[index])) {
            double costBefore = sheet.costs.get(index);
            row -= Step.down(step);
            col -= Step.across(step);
            sheet = (row & ~Squares.MASK) == sheet.top && (col & ~Squares.MASK) == sheet.left ? sheet : at(row, col);
            index = Squares.indexOf(row, col);
            double cost = outward ? costBefore : sheet.costs.get(index);
            straights += Step.isDiagonal(step) ? 0 : cost;
            diagonals += Step.isDiagonal(step) ? cost : 0;
            legs.add(row, col);
        }
        return new Route(
                status, outward ? legs.buildReversed() : legs.build(), straights + diagonals * Math.sqrt(2), null);
    }

    private Sheet read(int row, int col) {
        int number = numbers.add(row, col);
        if (number == made) {
            sheets = made < sheets.length ? sheets : Arrays.copyOf(sheets, 2 * made);
            sheets[made++] = new Sheet(number);
        }
        sheets[number].read(row, col, ground, costs);
        bytes += Sheet.BYTES + sheets[number].costs.bytes();
        return sheets[number];
    }
}
