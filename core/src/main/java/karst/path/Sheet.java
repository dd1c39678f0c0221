package karst.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a {@link Flood} knows about one of the {@link Squares}. Cells have the indices that it gives them. */
final class Sheet {
    static final int BYTES = Squares.CELLS * 2 * Long.BYTES + 200;

    final int number;

    /** For each cell, its {@link Mark}. */
    final long[] marks = new long[Squares.CELLS];

    final double[] costs = new double[Squares.CELLS];

    /** The sheets on the eight sides and this one, row by row, as far as they have been asked for. */
    final @Nullable Sheet[] around = new Sheet[9];

    int top;
    int left;

    Sheet(int number) {
        this.number = number;
        Arrays.fill(costs, 1);
    }

    int rowOf(int index) {
        return top + (index >> Squares.SHIFT);
    }

    int colOf(int index) {
        return left + (index & Squares.MASK);
    }

    int placeOf(int index) {
        return number * Squares.CELLS + index;
    }

    /** Starts afresh on the square of a cell. */
    void read(int row, int col, Ground ground, @Nullable Costs terrain) {
        top = row & ~Squares.MASK;
        left = col & ~Squares.MASK;
        Arrays.fill(around, null);
        Arrays.fill(marks, Mark.UNREACHED);
        if (terrain instanceof Costs.Stored stored) {
            stored.map().readSquare(top, left, costs);
        }
        for (int line = 0; line < Squares.SIDE; line++) {
            int first = line * Squares.SIDE;
            int open = (int) ground.openBits(top + line, left, Squares.SIDE);
            if (terrain != null && terrain.mayBar()) {
                open = readLine(first, open, terrain);
            }
            for (int closed = ~open; closed != 0; closed &= closed - 1) {
                marks[first + Integer.numberOfTrailingZeros(closed)] = Mark.WALL;
            }
        }
    }

    /** Completes the costs of the open cells of a line, and returns those that are not barred. */
    private int readLine(int first, int open, Costs terrain) {
        int barred = 0;
        for (int rest = open; rest != 0; rest &= rest - 1) {
            int index = first + Integer.numberOfTrailingZeros(rest);
            if (terrain instanceof Costs.Computed computed) {
                costs[index] = computed.get(rowOf(index), colOf(index));
            }
            barred |= costs[index] == Double.POSITIVE_INFINITY ? Integer.lowestOneBit(rest) : 0;
        }
        return open & ~barred;
    }
}
