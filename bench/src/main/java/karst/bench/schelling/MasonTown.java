package karst.bench.schelling;

import sim.engine.SimState;
import sim.field.grid.IntGrid2D;

/** What both MASON models share. As in MASON's own demo, a cell holds the number of a group, and 0 if it is empty. */
@SuppressWarnings("serial") // It is never checkpointed.
abstract class MasonTown extends SimState {
    final int side;
    final int residents;
    final IntGrid2D groups;
    int happy;
    int jumps;

    MasonTown(int side, int residents, long seed) {
        super(seed);
        this.side = side;
        this.residents = residents;
        this.groups = new IntGrid2D(side, side);
    }

    /** Places the residents, and schedules them. */
    abstract void populate();

    final Model.Outcome run() {
        start();
        populate();
        for (int step = 0; step < Model.STEPS; step++) {
            happy = 0;
            schedule.step(this);
        }
        finish();
        return new Model.Outcome(jumps, happy);
    }
}
