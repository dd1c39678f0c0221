import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Random;
import karst.actors.GameKit;
import karst.actors.GridWorldUtilities;
import karst.actors.MazeGrid;
import karst.generate.Generator;

/** A hunter with a torch explores an endless maze for treasure. */
public class Expedition extends ActorWorld {
    private static final int SIDE = 60_000_000;
    private static final int TREASURE_TO_WIN = 20;
    private static final Random CHANCE = new Random();

    private final Hunter hunter = new Hunter();
    private Location lastStocked;

    public Expedition() {
        super(new MazeGrid<>(Generator.ENDLESS.generate(SIDE, SIDE, CHANCE.nextLong())));
        hide(hunter, new Location(getGrid().getNumRows() / 2, getGrid().getNumCols() / 2));
        setMessage("Press a key to set out. Walk with the arrows or WASD.");
        GameKit.follow(hunter);
        GameKit.setFog(hunter, 5);
        GameKit.onClick(hunter::dig);
    }

    @Override
    public boolean keyPressed(String key, Location selection) {
        GameKit.start();
        return true;
    }

    @Override
    public void step() {
        super.step();
        if (hunter.getGrid() == null) {
            setMessage("You are eaten, with " + hunter.getTreasure() + " treasure. Reset gives this maze again.");
            GameKit.stop();
        } else if (hunter.getTreasure() >= TREASURE_TO_WIN) {
            setMessage("You have all the treasure that you can carry. You win!");
            GameKit.stop();
        } else {
            stockTheDark(hunter.getLocation());
            setMessage("Treasure: " + hunter.getTreasure() + " of " + TREASURE_TO_WIN + "     " + hunter.getKit()
                    + "\nWalk with the arrows or WASD. Space shoots, a click digs, and wumpuses hear footsteps.");
        }
    }

    /** An endless maze cannot be filled beforehand, so it is filled wherever the hunter goes. */
    private void stockTheDark(Location here) {
        if (lastStocked == null || distance(here, lastStocked) > 9) {
            lastStocked = here;
            for (int count = 0; count < 5; count++) {
                hide(new Treasure(), here);
            }
            hide(new Wumpus(hunter), here);
            hide(new Bat(hunter), here);
        }
    }

    /** Puts an actor near a place, but too far from it for torchlight. */
    private void hide(Actor actor, Location place) {
        ArrayList<Location> cells = GridWorldUtilities.getEmptyLocations(getGrid(), place, 11);
        cells.removeIf(cell -> distance(cell, place) < 6);
        if (!cells.isEmpty()) {
            add(cells.get(CHANCE.nextInt(cells.size())), actor);
        }
    }

    private static double distance(Location from, Location to) {
        return Math.hypot(from.getRow() - to.getRow(), from.getCol() - to.getCol());
    }

    public static void main(String[] args) {
        GameKit.setTitle("Expedition");
        GameKit.setCellSize(44);
        GameKit.setBackground(new Color(0xE3BC7A));
        GameKit.setGridLines(false);
        GameKit.setSpeed(7);
        new Expedition().show();
    }
}
