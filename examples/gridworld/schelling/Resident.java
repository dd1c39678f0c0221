import info.gridworld.actor.Actor;
import java.awt.Color;
import java.util.ArrayList;
import karst.actors.JumpingCritter;

/** Stays where it is happy, and otherwise jumps. Its class is its group. */
public abstract class Resident extends JumpingCritter {
    private final Town town;

    Resident(Town town, Color color) {
        this.town = town;
        setColor(color);
    }

    // Overriding getMoveLocations or selectMoveLocation instead would make each jump list every empty cell.
    @Override
    public void act() {
        if (town.suits(this)) {
            town.countHappy();
        } else {
            town.countJump();
            super.act();
        }
    }

    /** Unlike other critters, it eats nobody. */
    @Override
    public ArrayList<Actor> getActors() {
        return new ArrayList<>();
    }
}
