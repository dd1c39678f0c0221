package karst.actors.tracking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.actors.Chance;
import karst.actors.Drawn;
import karst.actors.MazeGrid;
import karst.actors.TrackingCritter;
import karst.actors.runtime.TurnTracker;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;

class TrackingFieldTest {
    private static final double ANY_RANGE = Double.POSITIVE_INFINITY;

    private static final class Sheep extends Critter {}

    private static final class Boulder extends Rock {
        @Override
        public void act() {
            getGrid().getEmptyAdjacentLocations(getLocation()).stream()
                    .findFirst()
                    .ifPresent(this::moveTo);
        }
    }

    /** Checks its distance at each turn, against a field from scratch. */
    private static final class Wolf extends TrackingCritter {
        private final Predicate<Actor> isTarget;

        Wolf(Predicate<Actor> isTarget) {
            this.isTarget = isTarget;
        }

        @Override
        public void act() {
            Grid<Actor> grid = getGrid();
            ChunkedMaze ground = ChunkedMaze.copyOf(((MazeGrid<Actor>) grid).getMaze());
            cellsOf(grid, Rock.class::isInstance).forEach(rock -> ground.setCell(rock.row(), rock.col(), false));
            double expected = PathFinder.on(ground, Moves.EIGHT)
                    .flowTo(cellsOf(grid, isTarget))
                    .distance(getLocation().getRow(), getLocation().getCol());

            assertThat(getDistance()).isCloseTo(expected, within(1e-6));
            super.act();
        }
    }

    @AfterTry
    void endTheRun() {
        Chance.unseed();
        TurnTracker.ofThisThread().endTurn();
    }

    @Property(tries = 30, seed = "1")
    void distanceSeesEveryMoveMadeEarlierInTheStep(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int flock, @ForAll boolean stepsItself) {
        Chance.seed(seed);
        ActorWorld world = new ActorWorld(new MazeGrid<>(Drawn.noise(50, 30, seed)));
        List<Sheep> sheep = Stream.generate(Sheep::new).limit(flock).toList();
        sheep.forEach(world::add);
        for (int count = 0; count < 5; count++) {
            Wolf ofAny = new Wolf(Sheep.class::isInstance);
            ofAny.chase(Sheep.class);
            Wolf ofOne = new Wolf(sheep.get(0)::equals);
            ofOne.chase(sheep.get(0));
            Wolf shy = new Wolf(Sheep.class::isInstance);
            shy.flee(Sheep.class);
            Stream.of(ofAny, ofOne, shy, new Boulder()).forEach(world::add);
        }

        for (int step = 0; step < 4; step++) {
            if (stepsItself) {
                Grid<Actor> grid = world.getGrid();
                grid.getOccupiedLocations().stream().map(grid::get).toList().forEach(Actor::act);
            } else {
                world.step();
            }
        }
    }

    @Property(tries = 30, seed = "1")
    void fieldThatIsDroppedGivesTheSameSamples(@ForAll long seed, @ForAll boolean flees) {
        Chance.seed(seed);
        ActorWorld world = new ActorWorld(new MazeGrid<>(new ChunkedMaze(120, 40)));
        Actor target = new Actor();
        world.add(new Location(0, 0), target);
        Stream.generate(Rock::new).limit(600).forEach(world::add);
        OccupantIndex index = OccupantIndex.of(world.getGrid());
        TrackingGoal goal = new TrackingGoal(
                target, flees ? OptionalDouble.of(ANY_RANGE) : OptionalDouble.empty(), Set.of(Rock.class));
        TrackingField kept = new TrackingField(index, goal);
        TrackingField dropped = new TrackingField(index, goal);

        Location here = world.getRandomEmptyLocation();
        for (int round = 1; round < 80; round++) {
            FlowSample sample = kept.sampleAt(index.cellOf(here), ANY_RANGE, round);
            assertThat(dropped.sampleAt(index.cellOf(here), ANY_RANGE, round)).isEqualTo(sample);
            dropped.dropField();
            here = round % 40 == 0 ? world.getRandomEmptyLocation() : sample.nextFrom(here);
        }
    }

    private static List<Cell> cellsOf(Grid<Actor> grid, Predicate<Actor> wanted) {
        return grid.getOccupiedLocations().stream()
                .filter(cell -> wanted.test(grid.get(cell)))
                .map(cell -> new Cell(cell.getRow(), cell.getCol()))
                .toList();
    }
}
