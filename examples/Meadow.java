import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import karst.actors.Experiment;

/** How soon do bugs cover a meadow with flowers? Try {@code --steps 50 --runs 100 --set bugs=1,5,20}. */
public class Meadow extends ActorWorld {
    public static void main(String[] args) {
        Meadow meadow = new Meadow();
        int bugs = Experiment.parameter("bugs", 3);
        for (int added = 0; added < bugs; added++) {
            meadow.add(new Bug());
        }
        meadow.show();
    }

    @Override
    public void step() {
        super.step();
        Experiment.report("covered", getGrid().getOccupiedLocations().size() / 100.0);
    }
}
