import info.gridworld.actor.Bug;

/** Turns once too often. */
public class DancingBug extends Bug {
    private final int[] turns;
    private int next;

    public DancingBug(int[] turns) {
        this.turns = turns;
    }

    @Override
    public void act() {
        for (int done = 0; done <= turns[next]; done++) {
            turn();
        }
        next = (next + 1) % turns.length;
        super.act();
    }
}
