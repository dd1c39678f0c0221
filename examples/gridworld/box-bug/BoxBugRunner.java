import info.gridworld.actor.ActorWorld;
import info.gridworld.grid.Location;
import java.awt.Color;

/** Two box bugs, one inside the other's square. */
public class BoxBugRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld();
        world.add(new Location(8, 1), new BoxBug(7));

        BoxBug inner = new BoxBug(3);
        inner.setColor(new Color(40, 150, 220));
        world.add(new Location(6, 3), inner);
        world.show();
    }
}
