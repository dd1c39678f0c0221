package karst.wumpus.ui.testing;

import java.util.ArrayList;
import java.util.List;
import karst.wumpus.Direction;
import karst.wumpus.engine.State;

/** The three ways that a standard game without hazards can end, each played by one who knows where the wumpus is. */
public enum Hunt {
    HIT("The wumpus is dead!", "won"),
    MISS("The wumpus wakes, and eats you.", "lost"),
    WALK_IN("You walk right into the wumpus", "lost");

    private final String words;
    private final String status;

    Hunt(String words, String status) {
        this.words = words;
        this.status = status;
    }

    /** Returns part of what a player is told at the end. */
    public String words() {
        return words;
    }

    /** Returns what a program is told at the end. */
    public String status() {
        return status;
    }

    /** Tells whether the last direction is a shot. */
    public boolean shoots() {
        return this != WALK_IN;
    }

    /** Returns the directions to give. A miss is shot from two doors away. */
    public List<Direction> ways(State game) {
        List<Integer> trail = game.level().trailTo(game.hunter().room());
        List<Direction> ways = new ArrayList<>();
        for (int step = trail.size() - 1; step > (this == MISS ? 1 : 0); step--) {
            ways.add(game.level().grid().lattice().wayBetween(trail.get(step), trail.get(step - 1)));
        }
        return ways;
    }

    /** Returns the final score. */
    public int score(State game) {
        return (this == HIT ? 1_000 : -1_000) - ways(game).size();
    }
}
