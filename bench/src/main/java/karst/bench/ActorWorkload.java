package karst.bench;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.List;
import java.util.function.Supplier;
import karst.actors.Chance;
import karst.actors.JumpingCritter;
import karst.generate.Dice;

/** The worlds that are timed. In a {@link PlainGrid} a JumpingCritter has no short cut, and builds its list. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, though not marked so.
public enum ActorWorkload {
    BUGS("1,000 bugs and 1,000 rocks on 1000 x 1000", 1_000, 2_000, List.of(Bug::new, Rock::new)),
    CRITTERS("100,000 critters on 1000 x 1000", 1_000, 100_000, List.of(Critter::new)),
    JUMPERS("100 JumpingCritters on 200 x 200", 200, 100, List.of(JumpingCritter::new)),
    CLASSROOM("4 bugs, 4 rocks and 4 critters on 10 x 10", 10, 12, List.of(Bug::new, Rock::new, Critter::new));

    /** Bugs fill their world with flowers, so every operation starts afresh and takes this many steps. */
    static final int STEPS = 20;

    private final String description;
    private final int side;
    private final int actors;
    private final List<Supplier<Actor>> kinds;

    ActorWorkload(String description, int side, int actors, List<Supplier<Actor>> kinds) {
        this.description = description;
        this.side = side;
        this.actors = actors;
        this.kinds = kinds;
    }

    String description() {
        return description;
    }

    /** Makes the same world every time. */
    ActorWorld world(boolean baseline) {
        Grid<Actor> grid = baseline ? new PlainGrid<>(side, side) : new BoundedGrid<>(side, side);
        ActorWorld world = new ActorWorld(grid);
        Dice dice = new Dice(1);
        int placed = 0;
        while (placed < actors) {
            Location cell = new Location(dice.nextInt(side), dice.nextInt(side));
            if (grid.get(cell) == null) {
                world.add(cell, kinds.get(placed++ % kinds.size()).get());
            }
        }
        return world;
    }

    /** Returns every actor as text, after some steps from a seed. */
    String outcome(boolean baseline, int steps) {
        Chance.seed(1);
        ActorWorld world = world(baseline);
        for (int step = 0; step < steps; step++) {
            world.step();
        }
        Chance.unseed();
        return world.getGrid().toString();
    }
}
