import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.awt.Color;
import karst.actors.Experiment;

/** Hops about, and now and then leaves a young one behind. With no room to hop, it cannot breed. */
public class Rabbit extends Critter {
    private static final double BIRTHS = Experiment.parameter("rabbitBirths", 0.1);

    public Rabbit() {
        setColor(new Color(0x5B9BD0));
    }

    @Override
    public void makeMove(Location next) {
        Location here = getLocation();
        moveTo(next);
        if (!next.equals(here) && Math.random() < BIRTHS) {
            new Rabbit().putSelfInGrid(getGrid(), here);
        }
    }
}
