import info.gridworld.actor.ActorWorld;
import info.gridworld.grid.Location;

/** The task: write a DancingBug that turns as often as the next entry of its array says, and then acts like a bug. */
public class DanceRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld();
        world.add(new Location(5, 5), new DancingBug(new int[] {1, 0, 3}));
        world.show();
    }
}
