import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import java.awt.Color;

/** Crabs on a beach, with bugs and flowers to eat. */
public class CrabRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld();
        for (int i = 0; i < 3; i++) {
            world.add(new CrabCritter());
            world.add(new Bug(new Color(40, 160, 90)));
            world.add(new Flower());
            world.add(new Rock(Color.GRAY));
            world.add(new Rock(Color.GRAY));
        }
        world.show();
    }
}
