import info.gridworld.grid.Location;

/** Starts Life from a random soup. */
public class LifeRunner {
    public static void main(String[] args) {
        int rows = 24;
        int cols = 36;
        LifeWorld world = new LifeWorld(rows, cols);
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (Math.random() < 0.3) {
                    world.add(new Location(row, col), new LifeCell());
                }
            }
        }
        world.show();
    }
}
