package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.ChunkedMaze;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TrackingCritterTest {
    private static final class Bait extends Rock {}

    /** The oracle relaxes every step until nothing changes. */
    @Property(tries = 80, seed = "1")
    void walksAShortestRouteRoundWallsRocksAndHolesAlike(@ForAll long seed, @ForAll @IntRange(max = 2) int kind) {
        ChunkedMaze maze = Drawn.noise(14, 11, seed);
        maze.setCell(0, 0, true);
        maze.setCell(8, 9, true);
        ActorWorld world = worldOf(maze, kind);
        TrackingCritter critter = new TrackingCritter();
        critter.chase(Bait.class);
        world.add(new Location(0, 0), new Bait());
        world.add(new Location(8, 9), critter);
        double[][] oracle = distancesFromTheCorner(maze);

        assertThat(critter.getDistance()).isCloseTo(oracle[8][9], within(1e-6));
        for (Location at = critter.getLocation(); Double.isFinite(oracle[8][9]); at = critter.getLocation()) {
            world.step();
            Location next = critter.getLocation();
            double left = oracle[at.getRow()][at.getCol()];
            if (next.equals(at)) {
                assertThat(left).isLessThan(1.5);
                break;
            }
            assertThat(left - oracle[next.getRow()][next.getCol()])
                    .isCloseTo(Math.hypot(next.getRow() - at.getRow(), next.getCol() - at.getCol()), within(1e-6));
        }
    }

    @Test
    void catchesABugAtNegativeCellsOfAnUnboundedGridAndThenWanders() {
        ActorWorld world = new ActorWorld(new UnboundedGrid<>());
        Actor prey = new Actor();
        TrackingCritter critter = new TrackingCritter();
        critter.chase(prey);
        world.add(new Location(-20, -20), prey);
        world.add(new Location(5, 5), critter);

        IntStream.range(0, 25).forEach(step -> world.step());

        assertThat(prey.getGrid()).isNull();
        assertThat(critter.getDistance()).isInfinite();
        assertThat(critter.getMoveLocations()).hasSize(8);
    }

    @Test
    void fleesPastTheDeadEndToTheFarEndOfTheCave() {
        String cave = """
                ####.###########
                T..c...........E
                """;
        ActorWorld world = new ActorWorld(new MazeGrid<>(Drawn.maze(cave)));
        TrackingCritter critter = new TrackingCritter();
        critter.flee(Bait.class);
        world.add(Drawn.find('T', cave), new Bait());
        world.add(Drawn.find('c', cave), critter);

        IntStream.range(0, 20).forEach(step -> world.step());

        assertThat(critter.getLocation()).isEqualTo(Drawn.find('E', cave));
    }

    @Test
    void noticesNewWallsAndRocksAndOnlyWhatIsInRange() {
        MazeGrid<Actor> grid = new MazeGrid<>(new ChunkedMaze(5, 3));
        TrackingCritter critter = new TrackingCritter();
        critter.chase(Bait.class);
        critter.putSelfInGrid(grid, new Location(0, 0));
        new Bait().putSelfInGrid(grid, new Location(0, 2));
        assertThat(critter.getDistance()).isEqualTo(2);

        grid.setWall(new Location(0, 1), true);
        assertThat(critter.getDistance()).isEqualTo(4);
        new Rock().putSelfInGrid(grid, new Location(1, 1));
        assertThat(critter.getDistance()).isEqualTo(6);
        critter.setRange(5);
        assertThat(critter.getDistance()).isInfinite();
    }

    @Test
    void goesRoundAnotherCritterButNeverPastTheCornerOfAWall() {
        String cave = """
                .......
                c.....B
                #......
                """;
        MazeGrid<Actor> grid = new MazeGrid<>(Drawn.maze(cave));
        TrackingCritter critter = new TrackingCritter();
        critter.chase(Bait.class);
        critter.putSelfInGrid(grid, Drawn.find('c', cave));
        new Bait().putSelfInGrid(grid, Drawn.find('B', cave));
        new Critter().putSelfInGrid(grid, new Location(1, 1));

        assertThat(critter.getMoveLocations()).containsExactly(new Location(0, 1));
    }

    @Test
    void aCrowdSharesOneSurveyAndOneFieldInEachStep() {
        int[] listings = {0};
        ActorWorld world = new ActorWorld(new BoundedGrid<>(60, 60) {
            @Override
            public ArrayList<Location> getOccupiedLocations() {
                listings[0]++;
                return super.getOccupiedLocations();
            }
        });
        world.add(new Bait());
        for (int count = 0; count < 300; count++) {
            TrackingCritter critter = new TrackingCritter();
            critter.chase(Bait.class);
            world.add(critter);
        }

        world.step();
        world.step();

        assertThat(listings[0]).as("by the world and by the trail, twice").isEqualTo(4);
    }

    @Test
    void chasersNearAndFarEachHaveTheirOwnRangeAndObstacles() {
        ActorWorld world = new ActorWorld(new BoundedGrid<>(8_000, 8_000));
        world.add(new Location(0, 0), new Bait());
        world.add(new Location(0, 1), new Flower());
        List<TrackingCritter> pack =
                Stream.generate(TrackingCritter::new).limit(4).toList();
        pack.forEach(critter -> critter.chase(Bait.class));
        world.add(new Location(0, 2), pack.get(0));
        world.add(new Location(150, 0), pack.get(1));
        world.add(new Location(100, 0), pack.get(2));
        world.add(new Location(3, 0), pack.get(3));
        pack.get(0).avoid(Flower.class);
        pack.get(2).setRange(99);

        assertThat(pack)
                .extracting(TrackingCritter::getDistance)
                .containsExactly(4.0, 150.0, Double.POSITIVE_INFINITY, 3.0);
    }

    @Test
    void eatsNothingBetweenWallsThatMeetAtTheirCorners() {
        ActorWorld world = new ActorWorld(new MazeGrid<>(Drawn.maze(".#\n#.\n")));
        world.add(new Location(0, 0), new TrackingCritter());
        world.add(new Location(1, 1), new Flower());

        world.step();

        assertThat(world.getGrid().getOccupiedLocations()).hasSize(2);
    }

    @Test
    void refusesToTrackItselfOrWithinNoRange() {
        TrackingCritter critter = new TrackingCritter();

        assertThatIllegalArgumentException().isThrownBy(() -> critter.chase(critter));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> critter.flee(Critter.class))
                .withMessageContaining("its own kind");
        assertThatIllegalArgumentException().isThrownBy(() -> critter.setRange(Double.NaN));
    }

    /** Gives the walls of a maze as they are, as rocks, or as the invalid cells of a student's grid. */
    private static ActorWorld worldOf(ChunkedMaze maze, int kind) {
        if (kind == 0) {
            return new ActorWorld(new MazeGrid<>(maze));
        }
        if (kind == 1) {
            return new ActorWorld(new BoundedGrid<>(maze.getHeight(), maze.getWidth()) {
                @Override
                public boolean isValid(Location loc) {
                    return super.isValid(loc) && maze.isOpen(loc.getRow(), loc.getCol());
                }
            });
        }
        ActorWorld world = new ActorWorld(new BoundedGrid<>(maze.getHeight(), maze.getWidth()));
        maze.storedCells().forEach(wall -> world.add(new Location(wall.row(), wall.col()), new Rock()));
        return world;
    }

    private static double[][] distancesFromTheCorner(ChunkedMaze maze) {
        double[][] distance = new double[maze.getHeight()][maze.getWidth()];
        Arrays.stream(distance).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        distance[0][0] = 0;
        int cells = maze.getHeight() * maze.getWidth();
        for (int visit = 0; visit < cells * cells; visit++) {
            int row = visit % cells / maze.getWidth();
            int col = visit % maze.getWidth();
            for (int up = Math.max(0, row - 1); up <= Math.min(maze.getHeight() - 1, row + 1); up++) {
                for (int left = Math.max(0, col - 1); left <= Math.min(maze.getWidth() - 1, col + 1); left++) {
                    if (maze.isOpen(row, col) && maze.isOpen(up, col) && maze.isOpen(row, left)) {
                        distance[row][col] =
                                Math.min(distance[row][col], distance[up][left] + Math.hypot(up - row, left - col));
                    }
                }
            }
        }
        return distance;
    }
}
