import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import karst.actors.MazeGrid;
import karst.actors.TrackingCritter;
import karst.generate.Generator;

/** A pack hunts down the bugs of a cave. */
public class Pack {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld(new MazeGrid<>(Generator.CAVE.generate(40, 16, 3)));
        for (int count = 0; count < 5; count++) {
            world.add(new Bug());
            TrackingCritter wolf = new TrackingCritter();
            wolf.chase(Bug.class);
            world.add(wolf);
        }
        world.show();
    }
}
