package karst.bench.schelling;

import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.grid.Grid2D;
import sim.util.Bag;
import sim.util.Int2D;
import sim.util.IntBag;

/** Each resident is on the schedule, which shuffles them, and asks the grid for its neighbours. Bags are reused. */
@SuppressWarnings("serial") // It is never checkpointed.
final class IdiomaticTown extends MasonTown {
    private final Bag empty = new Bag();
    private final IntBag neighbours = new IntBag();
    private final IntBag xs = new IntBag();
    private final IntBag ys = new IntBag();

    IdiomaticTown(int side, int residents, long seed) {
        super(side, residents, seed);
    }

    @Override
    void populate() {
        for (int x = 0; x < side; x++) {
            for (int y = 0; y < side; y++) {
                empty.add(new Int2D(x, y));
            }
        }
        for (int i = 0; i < residents; i++) {
            schedule.scheduleRepeating(new Resident(1 + i % 2));
        }
    }

    private final class Resident implements Steppable {
        private final int group;
        private Int2D home;

        Resident(int group) {
            this.group = group;
            this.home = settle();
        }

        private Int2D settle() {
            Int2D cell = (Int2D) empty.remove(random.nextInt(empty.size()));
            groups.set(cell.x, cell.y, group);
            return cell;
        }

        @Override
        public void step(SimState state) {
            // Leaving the centre out would cost MASON a search of the bags.
            groups.getMooreNeighbors(home.x, home.y, Model.RADIUS, Grid2D.BOUNDED, true, neighbours, xs, ys);
            int alike = -1;
            for (int i = 0; i < neighbours.numObjs; i++) {
                alike += neighbours.objs[i] == group ? 1 : 0;
            }
            if (alike >= Model.WANTED) {
                happy++;
                return;
            }
            Int2D old = home;
            home = settle();
            groups.set(old.x, old.y, 0);
            empty.add(old);
            jumps++;
        }
    }
}
