package karst.bench.schelling;

import java.util.Arrays;
import sim.engine.RandomSequence;
import sim.engine.SimState;
import sim.engine.Steppable;

/**
 * Goes round what is slow in MASON. One {@link RandomSequence} spares the schedule's heap, the grid's array is read
 * directly and without a branch, and the empty cells are an array of numbers.
 */
@SuppressWarnings("serial") // It is never checkpointed.
final class TunedTown extends MasonTown {
    private final int[] empty;
    private int emptyCount;

    TunedTown(int side, int residents, long seed) {
        super(side, residents, seed);
        emptyCount = side * side;
        empty = new int[emptyCount];
        Arrays.setAll(empty, cell -> cell);
    }

    @Override
    void populate() {
        Steppable[] all = new Steppable[residents];
        Arrays.setAll(all, i -> new Resident(i % 2));
        schedule.scheduleRepeating(new RandomSequence(all));
    }

    private final class Resident implements Steppable {
        /** Each group adds to a byte of its own, so that a plain sum of the cells counts both. */
        private final int shift;

        private int x;
        private int y;

        Resident(int group) {
            shift = group * Byte.SIZE;
            settle();
        }

        private void settle() {
            int drawn = random.nextInt(emptyCount);
            x = empty[drawn] / side;
            y = empty[drawn] % side;
            empty[drawn] = empty[--emptyCount];
            groups.field[x][y] = 1 << shift;
        }

        @Override
        public void step(SimState state) {
            if (((sumOfSquare() >> shift) & 0xFF) > Model.WANTED) {
                happy++;
                return;
            }
            int old = x * side + y;
            groups.field[x][y] = 0;
            settle();
            empty[emptyCount++] = old;
            jumps++;
        }

        private int sumOfSquare() {
            int sum = 0;
            for (int i = Math.max(0, x - Model.RADIUS); i <= Math.min(side - 1, x + Model.RADIUS); i++) {
                int[] line = groups.field[i];
                for (int j = Math.max(0, y - Model.RADIUS); j <= Math.min(side - 1, y + Model.RADIUS); j++) {
                    sum += line[j];
                }
            }
            return sum;
        }
    }
}
