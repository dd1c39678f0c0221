package karst.bench;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import karst.actors.Chance;
import karst.actors.MazeGrid;
import karst.actors.Nearby;
import karst.actors.TrackingCritter;
import karst.generate.Dice;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** A job for actors whose time should be linear in its size. Where the grid is bounded, its area grows with it. */
public enum ScalingJob {
    ADD_UNBOUNDED("`world.add` in an `UnboundedGrid`"),
    ADD_MAZE("`world.add` in a maze"),
    ADD_ENDLESS("`world.add` in an endless maze"),
    CHASE_MOVING("trackers that each chase a moving actor, among rocks"),
    CHASE_STILL("trackers that each chase a rock, in a maze"),
    CHASE_OWN_STEP("trackers that chase a class, in a `step` of the world's own"),
    FILL("large fills between as many rocks"),
    FILL_AMONG_WALLS("large fills between as many single walls"),
    NEARBY("`Nearby.actors` with a radius of 100");

    private static final int GIANT = 60_000_000;
    private static final int PLOT = 16;
    private static final int STEPS = 5;

    private final String description;

    /** Eats nothing, so that each step has the same work. */
    private static final class Follower extends TrackingCritter {
        @Override
        @SuppressWarnings("NonApiType") // ArrayList is the contract.
        public void processActors(ArrayList<Actor> actors) {}
    }

    /** Goes to and fro between two cells. */
    private static final class Pacer extends Actor {
        @Override
        @SuppressWarnings("NullAway") // An actor that acts is in a grid.
        public void act() {
            Location next = getLocation().getAdjacentLocation(getDirection());
            if (getGrid().get(next) == null) {
                moveTo(next);
                super.act();
            }
        }
    }

    ScalingJob(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    /** Sets the job up, and returns the part to time. That returns how many of its items came out right. */
    IntSupplier prepare(int size) {
        Chance.seed(1);
        int side = PLOT * plotsAcross(size);
        return switch (this) {
            case ADD_UNBOUNDED -> adding(new UnboundedGrid<>(), size);
            case ADD_MAZE -> adding(new MazeGrid<>(new ChunkedMaze(side, side)), size);
            case ADD_ENDLESS -> adding(new MazeGrid<>(Generator.ENDLESS.generate(GIANT, GIANT, 1)), size);
            case CHASE_MOVING, CHASE_OWN_STEP -> chasing(new BoundedGrid<>(side, side), size);
            case CHASE_STILL -> chasing(new MazeGrid<>(new ChunkedMaze(side, side)), size);
            case FILL, FILL_AMONG_WALLS -> filling(size);
            case NEARBY -> lookingAround(size);
        };
    }

    private static IntSupplier adding(Grid<Actor> grid, int size) {
        ActorWorld world = new ActorWorld(grid);
        return () -> {
            for (int count = 0; count < size; count++) {
                world.add(new Bug());
            }
            return grid.getOccupiedLocations().size();
        };
    }

    /** Each plot has a tracker, its quarry eight cells east, and a rock between them. */
    private IntSupplier chasing(Grid<Actor> grid, int size) {
        ActorWorld world = new ActorWorld(grid);
        List<Actor> all = new ArrayList<>();
        for (int plot = 0; plot < size; plot++) {
            Actor quarry = this == CHASE_STILL ? new Rock() : new Pacer();
            Follower tracker = new Follower();
            if (this == CHASE_OWN_STEP) {
                tracker.chase(Pacer.class);
            } else {
                tracker.chase(quarry);
            }
            world.add(inPlot(plot, size, PLOT, 5), tracker);
            world.add(inPlot(plot, size, PLOT, 8), new Rock());
            world.add(inPlot(plot, size, PLOT, 12), quarry);
            all.addAll(List.of(tracker, quarry));
        }
        Runnable step = this == CHASE_OWN_STEP ? () -> all.forEach(Actor::act) : world::step;
        return () -> {
            for (int count = 0; count < STEPS; count++) {
                step.run();
            }
            return (int) all.stream()
                    .filter(actor -> actor instanceof Follower tracker && tracker.getDistance() < 4)
                    .count();
        };
    }

    /** The rocks lie in the western half of a giant maze, and the fills, each 10,000 cells square, in the eastern. */
    private IntSupplier filling(int size) {
        Dice dice = new Dice(1);
        MazeGrid<Actor> grid = new MazeGrid<>(new ChunkedMaze(GIANT, GIANT));
        for (int count = 0; count < size; count++) {
            Location cell = new Location(dice.nextInt(GIANT), dice.nextInt(GIANT / 2));
            if (this == FILL) {
                new Rock().putSelfInGrid(grid, cell);
            } else {
                grid.setWall(cell, true);
            }
        }
        return () -> {
            int built = 0;
            for (int count = 0; count < size; count++) {
                Location corner = inPlot(count, size, 1 << 17, 0);
                Cell first = new Cell(corner.getRow(), GIANT / 2 + corner.getCol());
                grid.getMaze().fill(first, new Cell(first.row() + 9_999, first.col() + 9_999), false);
                built += grid.isWall(new Location(first.row(), first.col())) ? 1 : 0;
            }
            return built;
        };
    }

    private static IntSupplier lookingAround(int size) {
        int plot = 4 * PLOT;
        Grid<Actor> grid = new BoundedGrid<>(plot * plotsAcross(size), plot * plotsAcross(size));
        List<Actor> all = new ArrayList<>();
        for (int count = 0; count < size; count++) {
            all.add(new Rock());
            all.get(count).putSelfInGrid(grid, inPlot(count, size, plot, 0));
        }
        return () -> (int) all.stream()
                .filter(rock -> !Nearby.actors(rock, 100, Rock.class).isEmpty())
                .count();
    }

    /** Returns a cell in the middle row of one of so many square plots, which are laid out in a square. */
    private static Location inPlot(int plot, int size, int width, int col) {
        return new Location(plot / plotsAcross(size) * width + width / 2, plot % plotsAcross(size) * width + col);
    }

    private static int plotsAcross(int plots) {
        return (int) Math.ceil(Math.sqrt(plots));
    }
}
