import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.ArrayList;
import karst.actors.Experiment;
import karst.actors.Nearby;

/** Roams at random, and eats any rabbit that it lands on. After a meal it may have a cub; without one it starves. */
public class Fox extends Critter {
    private static final double BIRTHS = Experiment.parameter("foxBirths", 0.22);
    private static final int STAMINA = Experiment.parameter("stamina", 8);

    /** Each run has statics of its own. */
    private static long eaten;

    private int hunger;

    public Fox() {
        setColor(new Color(0xE0621B));
    }

    @Override
    public ArrayList<Location> getMoveLocations() {
        ArrayList<Location> cells = super.getMoveLocations();
        for (Rabbit rabbit : Nearby.actors(this, 1, Rabbit.class)) {
            cells.add(rabbit.getLocation());
        }
        return cells;
    }

    @Override
    public void makeMove(Location next) {
        Location here = getLocation();
        boolean caught = getGrid().get(next) instanceof Rabbit;
        moveTo(next); // It removes whoever is there.
        if (caught) {
            hunger = 0;
            Experiment.report("eaten", ++eaten);
            if (Math.random() < BIRTHS) {
                new Fox().putSelfInGrid(getGrid(), here);
            }
        } else if (++hunger >= STAMINA) {
            removeSelfFromGrid();
        }
    }
}
