import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Location;
import karst.actors.Experiment;
import karst.actors.GridWorldUtilities;
import karst.actors.Nearby;
import karst.actors.ShuffledWorld;

/** Two equal groups of residents, mixed at random. It reports how many are happy, and the jumps so far. */
public class Town extends ShuffledWorld {
    private final int radius;
    private final int wanted;
    private int happy;
    private long jumps;

    /** Fills a share of the cells with residents, who each want so many of their own group within a radius. */
    public Town(int side, double density, int radius, int wanted) {
        super(new BoundedGrid<>(side, side));
        this.radius = radius;
        this.wanted = wanted;
        int cells = GridWorldUtilities.getEmptyLocations(getGrid()).size(); // Under --map, only the open ones.
        long residents = Math.round(density * cells);
        if (residents < 0 || residents >= cells) {
            throw new IllegalArgumentException("density " + density + " must be 0 or more, and leave a cell empty");
        }
        for (long i = 0; i < residents; i++) {
            add(i % 2 == 0 ? new Orange(this) : new Blue(this));
        }
    }

    boolean suits(Resident resident) {
        return Nearby.count(resident, radius, resident.getClass()) >= wanted;
    }

    void countHappy() {
        happy++;
    }

    void countJump() {
        jumps++;
    }

    /** Counts the happy without letting anyone move. A step counts each at its own turn. */
    public void takeCensus() {
        happy = 0;
        for (Location cell : getGrid().getOccupiedLocations()) {
            if (getGrid().get(cell) instanceof Resident resident && suits(resident)) {
                happy++;
            }
        }
        report();
    }

    @Override
    public void step() {
        happy = 0;
        super.step();
        report();
    }

    private void report() {
        Experiment.report("happy", happy);
        Experiment.report("jumps", jumps);
    }
}
