import info.gridworld.actor.Bug;

/** Runs off the end of its array. */
public class DancingBug extends Bug {
    private final int[] turns;
    private int next;

    public DancingBug(int[] turns) {
        this.turns = turns;
    }

    @Override
    public void act() {
        for (int done = 0; done < turns[next]; done++) {
            turn();
        }
        next++;
        super.act();
    }
}
