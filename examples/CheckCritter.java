import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import karst.actors.Chance;

/** Watches a critter as a unit test would: with no screen, and the same way every time. */
public final class CheckCritter {
    private CheckCritter() {}

    public static void main(String[] args) {
        Chance.seed(42);
        ActorWorld world = new ActorWorld();
        Critter critter = new Critter();
        world.add(new Location(5, 5), critter);
        world.show(); // does nothing without a display
        world.step();
        System.out.println(critter.getLocation());
    }
}
