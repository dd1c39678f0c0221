import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Rock;
import java.awt.Color;

/** Chameleons among painted rocks. */
public class ChameleonRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld();
        Color[] paints = {Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN, Color.MAGENTA};
        for (Color paint : paints) {
            world.add(new Rock(paint));
        }
        for (int i = 0; i < 4; i++) {
            world.add(new ChameleonCritter());
        }
        world.show();
    }
}
