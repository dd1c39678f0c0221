import info.gridworld.actor.Bug;

/** Right, in another way than the solution. */
public class DancingBug extends Bug {
    private final int[] turns;
    private int next;

    public DancingBug(int[] turns) {
        this.turns = turns;
    }

    @Override
    public void act() {
        setDirection(getDirection() + 45 * turns[next++ % turns.length]);
        super.act();
    }
}
