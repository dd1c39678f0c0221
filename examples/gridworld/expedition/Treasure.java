import info.gridworld.actor.Rock;

/** It lies still, and no critter eats it, just like a rock. */
public class Treasure extends Rock {
    public Treasure() {
        super(null);
    }
}
