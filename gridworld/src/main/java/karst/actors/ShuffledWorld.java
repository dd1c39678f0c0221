package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.Arrays;
import java.util.List;
import karst.actors.cells.Population;
import karst.actors.runtime.RunContext;
import karst.actors.runtime.TurnTracker;
import karst.generate.Dice;

/**
 * A world whose actors act in a fresh random order at each step. In a plain {@link ActorWorld} those in the north-west
 * always go first, which biases a simulation. A seed gives the same orders on every JDK and in every release. The
 * shuffle takes time linear in the actors.
 */
public class ShuffledWorld extends ActorWorld {
    private static final int BATCH = 64;

    /** Is written only so that the compiler cannot leave out the reads that it comes from. */
    @SuppressWarnings("unused")
    private int fetched;

    /** Makes a world with an empty grid of 10 x 10. */
    public ShuffledWorld() {}

    /** Makes a world with a grid. */
    public ShuffledWorld(Grid<Actor> grid) {
        super(grid);
    }

    /**
     * Lets each actor act, every order being as likely as the next. One that has left the grid by its turn is passed
     * over, and a newcomer waits for the next step. An exception abandons the step.
     */
    @Override
    @SuppressWarnings("ReferenceEquality") // It must be the very same grid.
    public void step() {
        Grid<Actor> grid = getGrid();
        TurnTracker turns = TurnTracker.ofThisThread();
        Object[] actors = shuffled(Population.occupantsOf(grid));
        List<?> cast = Arrays.asList(actors);
        for (int first = 0; first < actors.length; first += BATCH) {
            int end = Math.min(actors.length, first + BATCH);
            fetch(actors, first, end);
            for (int turn = first; turn < end; turn++) {
                Actor actor = (Actor) actors[turn];
                if (actor.getGrid() == grid) {
                    turns.beginTurn(cast, turn);
                    actor.act();
                }
            }
        }
        turns.endTurn();
    }

    /**
     * Draws a batch of actors, and their locations, into the processor's cache. In a random order nearly each is a
     * miss; here the misses overlap, where between acts they would be waited for one by one.
     */
    private void fetch(Object[] actors, int first, int end) {
        int sum = 0;
        for (int turn = first; turn < end; turn++) {
            Location cell = ((Actor) actors[turn]).getLocation();
            sum += cell == null ? 0 : cell.getCol();
        }
        fetched = sum;
    }

    /** Fisher and Yates's shuffle, inside out. The run's stream takes a lock for each draw, so it gives only a seed. */
    private static Object[] shuffled(List<?> actors) {
        Dice dice = new Dice(RunContext.placement().nextLong());
        Object[] order = new Object[actors.size()]; // Storing into an Actor[] would look at each actor.
        for (int next = 0; next < order.length; next++) {
            int place = dice.nextInt(next + 1);
            order[next] = order[place];
            order[place] = actors.get(next);
        }
        return order;
    }
}
