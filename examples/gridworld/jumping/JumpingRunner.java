import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import karst.actors.JumpingCritter;

/** Critters that jump all over a meadow, and eat the flowers around each place where they land. */
public class JumpingRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld(new BoundedGrid<>(12, 16));
        for (int i = 0; i < 60; i++) {
            world.add(new Flower());
        }
        for (int i = 0; i < 3; i++) {
            world.add(new Rock());
            world.add(new JumpingCritter());
        }
        world.show();
    }
}
