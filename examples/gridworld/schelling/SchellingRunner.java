import karst.actors.Experiment;

/** Schelling's segregation: residents who would gladly be in a minority still end up living apart. */
public class SchellingRunner {
    public static void main(String[] args) {
        Town town = new Town(
                Experiment.parameter("side", 100),
                Experiment.parameter("density", 0.8),
                Experiment.parameter("radius", 2),
                Experiment.parameter("wanted", 8));
        town.takeCensus();
        town.setMessage("A resident with too few of its own colour nearby jumps to an empty cell.");
        town.show();
    }
}
