import info.gridworld.actor.Actor;
import java.awt.Color;
import java.util.ArrayList;
import karst.actors.TrackingCritter;

/** Hears footsteps from afar, and comes by the shortest route. It is slower than the hunter, but it never tires. */
public class Wumpus extends TrackingCritter {
    private final Hunter hunter;

    public Wumpus(Hunter hunter) {
        this.hunter = hunter;
        setColor(null);
        chase(hunter);
    }

    @Override
    public void act() {
        setRange(hunter.isHeard() ? 40 : 3);
        setColor(Double.isFinite(getDistance()) ? Color.RED : null);
        if (Math.random() < 0.6) {
            super.act();
        }
    }

    @Override
    public void processActors(ArrayList<Actor> neighbors) {
        if (neighbors.contains(hunter)) {
            hunter.removeSelfFromGrid();
        }
    }
}
