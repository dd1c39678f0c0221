package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Counts the operations of jobs that must be linear, and checks the indexes behind them against plain code. */
class ScalingTest {
    private static final int GIANT = 60_000_000;

    @AfterEach
    void unseed() {
        Chance.unseed();
    }

    @Test
    void tenTimesAsManyAddsAskAnUnboundedGridAtMostFifteenTimesAsOften() {
        Chance.seed(1);
        long[] gets = {0};
        ActorWorld world = new ActorWorld(new UnboundedGrid<>() {
            @Override
            public Actor get(Location loc) {
                gets[0]++;
                return super.get(loc);
            }
        });

        Stream.generate(Rock::new).limit(1_000).forEach(world::add);
        long first = gets[0];
        Stream.generate(Rock::new).limit(9_000).forEach(world::add);

        assertThat(gets[0]).isLessThan(15 * first);
    }

    @Test
    void placesAreNearTheOriginAgainOnceTheCrowdHasGone() {
        Chance.seed(1);
        ActorWorld world = new ActorWorld(new UnboundedGrid<>());
        Stream.generate(Rock::new).limit(10_000).forEach(world::add);
        world.getGrid().getOccupiedLocations().forEach(world::remove);

        Stream.generate(Rock::new).limit(500).forEach(world::add);

        assertThat(world.getGrid().getOccupiedLocations())
                .allMatch(cell -> Math.hypot(cell.getRow(), cell.getCol()) < 60);
    }

    @Test
    void trackersWithAQuarryEachShareOneListOfTheGrid() {
        int[] listings = {0};
        ActorWorld world = new ActorWorld(new BoundedGrid<>(60, 60) {
            @Override
            public ArrayList<Location> getOccupiedLocations() {
                listings[0]++;
                return super.getOccupiedLocations();
            }
        });
        for (int row = 0; row < 60; row++) {
            Rock quarry = new Rock();
            TrackingCritter tracker = new TrackingCritter();
            tracker.chase(quarry);
            world.add(new Location(row, 0), tracker);
            world.add(new Location(row, 9), quarry);
        }

        world.step();

        assertThat(listings[0]).as("by the world and for the trackers").isEqualTo(2);
        assertThat(world.getGrid().get(new Location(30, 1))).isInstanceOf(TrackingCritter.class);
    }

    @Test
    void chaserInAPocketDoesNotSearchTheWholeGrid() {
        int[] cellsAsked = {0};
        ActorWorld world = new ActorWorld(new BoundedGrid<>(300, 300) {
            @Override
            public ArrayList<Location> getOccupiedLocations() {
                return new ArrayList<>(List.of(new Location(0, 0), new Location(150, 150)));
            }

            @Override
            public boolean isValid(Location loc) {
                cellsAsked[0]++;
                return super.isValid(loc) && Math.max(loc.getRow(), loc.getCol()) != 2;
            }
        });
        Actor quarry = new Actor();
        TrackingCritter tracker = new TrackingCritter();
        tracker.chase(quarry);
        world.add(new Location(0, 0), tracker);
        world.add(new Location(150, 150), quarry);

        assertThat(tracker.getDistance()).isInfinite();
        assertThat(cellsAsked[0]).isLessThan(300 * 300 / 4);
    }

    @Property(tries = 20, seed = "1")
    void fillsOfAnyShapeSpareEveryActorAndNothingElse(@ForAll long seed) {
        Dice dice = new Dice(seed);
        ChunkedMaze maze = new ChunkedMaze(GIANT, GIANT);
        MazeGrid<String> grid = new MazeGrid<>(maze);
        for (int round = 0; round < 10; round++) {
            for (int count = 0; count < 200; count++) {
                Location cell = new Location(anywhere(dice), anywhere(dice));
                if (grid.isValid(cell)) {
                    grid.put(cell, "x");
                }
            }
            List<Location> left = new ArrayList<>(grid.getOccupiedLocations());
            left.removeIf(cell -> dice.nextInt(5) == 0);
            left.forEach(grid::remove);
            Cell corner = new Cell(anywhere(dice), anywhere(dice));
            Cell opposite = new Cell(anywhere(dice), anywhere(dice));

            maze.fill(corner, opposite, false);

            assertThat(grid.getOccupiedLocations()).allMatch(grid::isValid);
            Location filled = new Location(corner.row(), corner.col());
            assertThat(grid.isValid(filled)).isEqualTo(grid.get(filled) != null);
        }
    }

    @Test
    void actorsFillEveryRoomOfAWorldOfRockHoweverFarApart() {
        ChunkedMaze rock = new ChunkedMaze(GIANT, GIANT, false);
        rock.fill(new Cell(5, 5), new Cell(6, 6), true);
        rock.fill(new Cell(5_000_000, 7), new Cell(5_000_001, 8), true);
        ActorWorld world = new ActorWorld(new MazeGrid<>(rock));

        Stream.generate(Rock::new).limit(9).forEach(world::add);

        assertThat(world.getGrid().getOccupiedLocations()).hasSize(8);
    }

    @Property(tries = 30, seed = "1")
    void nearbyActorsAreThoseOfTheSquareInEveryStore(@ForAll long seed, @ForAll boolean isGiant) {
        Dice dice = new Dice(seed);
        int side = isGiant ? GIANT : 200;
        ActorWorld world = new ActorWorld(new MazeGrid<>(new ChunkedMaze(side, side)));
        for (int count = dice.nextInt(900); count >= 0; count--) {
            world.add(new Location(side - 1 - dice.nextInt(200), side - 1 - dice.nextInt(200)), new Rock());
        }
        List<Location> occupied = world.getGrid().getOccupiedLocations();
        Location here = occupied.get(dice.nextInt(occupied.size()));
        int radius = dice.nextInt(150);

        assertThat(Nearby.actors(world.getGrid().get(here), radius, Rock.class))
                .extracting(Actor::getLocation)
                .isEqualTo(occupied.stream()
                        .filter(cell -> Math.abs(cell.getRow() - here.getRow()) <= radius)
                        .filter(cell -> Math.abs(cell.getCol() - here.getCol()) <= radius && !cell.equals(here))
                        .toList());
    }

    /** Draws on every scale, so that some cells share a chunk and others are millions apart. */
    private static int anywhere(Dice dice) {
        return dice.nextInt(GIANT >> dice.nextInt(22));
    }
}
