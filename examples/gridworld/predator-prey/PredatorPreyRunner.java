import info.gridworld.grid.BoundedGrid;
import karst.actors.Experiment;
import karst.actors.ShuffledWorld;

/** Foxes thrive on rabbits until few are left, and then starve, so that the rabbits come back. */
public class PredatorPreyRunner {
    public static void main(String[] args) {
        int rows = Experiment.parameter("rows", 50);
        int cols = Experiment.parameter("cols", 80);
        ShuffledWorld world = new ShuffledWorld(new BoundedGrid<>(rows, cols));
        for (int i = Experiment.parameter("rabbits", 1000); i > 0; i--) {
            world.add(new Rabbit());
        }
        for (int i = Experiment.parameter("foxes", 200); i > 0; i--) {
            world.add(new Fox());
        }
        Experiment.report("eaten", 0);
        world.setMessage("Rabbits breed. Foxes breed when they catch one, and starve when they do not.");
        world.show();
    }
}
