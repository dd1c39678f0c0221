import info.gridworld.actor.Actor;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import karst.actors.GameKit;
import karst.actors.MazeGrid;
import karst.actors.TrackingCritter;

/** The player. Where there is no window to play in, the hunter makes for the nearest treasure alone. */
public class Hunter extends TrackingCritter {
    private int treasure;
    private int arrows = 3;
    private int picks = 5;
    private int noise;

    public Hunter() {
        setColor(null); // Leaves the picture in its own colours.
        chase(Treasure.class);
    }

    @Override
    public ArrayList<Location> getMoveLocations() {
        if (!GameKit.isOnScreen()) {
            return super.getMoveLocations();
        }
        ArrayList<Location> steps = new ArrayList<>();
        offer(steps, Location.NORTH, "UP", "W");
        offer(steps, Location.WEST, "LEFT", "A");
        offer(steps, Location.SOUTH, "DOWN", "S");
        offer(steps, Location.EAST, "RIGHT", "D");
        return steps;
    }

    private void offer(ArrayList<Location> steps, int direction, String arrow, String letter) {
        Location step = getLocation().getAdjacentLocation(direction);
        boolean isWanted = GameKit.isKeyDown(arrow) || GameKit.isKeyDown(letter);
        if (isWanted && getGrid().isValid(step) && getGrid().get(step) == null) {
            steps.add(step);
        }
    }

    @Override
    public void processActors(ArrayList<Actor> neighbors) {
        for (Actor neighbor : neighbors) {
            if (neighbor instanceof Treasure) {
                neighbor.removeSelfFromGrid();
                treasure++;
            }
        }
        if (GameKit.isKeyDown("SPACE") || !GameKit.isOnScreen()) {
            shoot();
        }
    }

    @Override
    public void makeMove(Location next) {
        noise = next.equals(getLocation()) ? noise - 1 : 5;
        super.makeMove(next);
    }

    /** Spends an arrow on each wumpus in the torchlight. */
    private void shoot() {
        for (Location cell : getGrid().getOccupiedLocations()) {
            if (arrows > 0 && getGrid().get(cell) instanceof Wumpus wumpus && GameKit.isInSight(cell)) {
                wumpus.removeSelfFromGrid();
                arrows--;
            }
        }
    }

    /** Spends a pick on a wall in the torchlight. */
    public void dig(Location cell) {
        if (picks > 0 && getGrid() instanceof MazeGrid<Actor> cave && cave.isWall(cell) && GameKit.isInSight(cell)) {
            cave.setWall(cell, false);
            picks--;
        }
    }

    /** Tells whether the last footstep still echoes. */
    public boolean isHeard() {
        return noise > 0;
    }

    public int getTreasure() {
        return treasure;
    }

    public String getKit() {
        return "Arrows: " + arrows + "     Picks: " + picks;
    }
}
