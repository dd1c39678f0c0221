import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.util.ArrayList;

/** A critter that eats nothing, takes on the colours around it, and looks where it is going. */
public class ChameleonCritter extends Critter {

    /** Copies the colour of a random neighbour, if there is one. */
    @Override
    public void processActors(ArrayList<Actor> neighbours) {
        if (!neighbours.isEmpty()) {
            Actor model = neighbours.get((int) (Math.random() * neighbours.size()));
            setColor(model.getColor());
        }
    }

    /** Faces the destination, and then goes there. */
    @Override
    public void makeMove(Location destination) {
        int heading = getLocation().getDirectionToward(destination);
        setDirection(heading);
        super.makeMove(destination);
    }
}
