package karst.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a {@link Flood} knows about one of the {@link Squares}. Cells have the indices that it gives them. */
final class Sheet {
    /** What a sheet takes without its costs. */
    static final int BYTES = Squares.CELLS * Long.BYTES + 200;

    final int number;

    /** For each cell, its {@link Mark}. */
    final long[] marks = new long[Squares.CELLS];

    final CostSquare costs = new CostSquare(Squares.SIDE, Squares.SIDE);

    /** The sheets on the eight sides and this one, row by row, as far as they have been asked for. */
    final @Nullable Sheet[] around = new Sheet[9];

    int top;
    int left;

    Sheet(int number) {
        this.number = number;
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
        if (terrain instanceof StoredCosts stored) {
            stored.map().readSquare(top, left, costs);
        }
        for (int line = 0; line < Squares.SIDE; line++) {
            int first = line * Squares.SIDE;
            long open = ground.openBits(top + line, left, Squares.SIDE);
            if (terrain instanceof ComputedCosts computed) {
                compute(first, open, computed);
            }
            if (terrain != null && terrain.mayBar()) {
                open &= ~barred(first, open);
            }
            close(first, ~open & (-1L >>> -Squares.SIDE));
        }
    }

    private void compute(int first, long open, Costs terrain) {
        double[] computed = costs.overwrite();
        for (long rest = open; rest != 0; rest &= rest - 1) {
            int index = first + Long.numberOfTrailingZeros(rest);
            computed[index] = terrain.get(rowOf(index), colOf(index));
        }
    }

    private long barred(int first, long open) {
        long barred = 0;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            if (costs.get(first + Long.numberOfTrailingZeros(rest)) == Double.POSITIVE_INFINITY) {
                barred |= Long.lowestOneBit(rest);
            }
        }
        return barred;
    }

    private void close(int first, long closed) {
        for (long rest = closed; rest != 0; rest &= rest - 1) {
            marks[first + Long.numberOfTrailingZeros(rest)] = Mark.WALL;
        }
    }
}
