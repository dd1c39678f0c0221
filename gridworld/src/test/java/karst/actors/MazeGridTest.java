package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MazeGridTest {
    @AfterEach
    @AfterProperty
    void unseed() {
        Chance.unseed();
    }

    /**
     * The oracle is a grid such as a student would write, of which no short cut knows. It has no rule for corners, so
     * the walls stand in even columns, where no two touch diagonally.
     */
    @Property(tries = 120, seed = "1")
    void actorsLiveAsInAPlainGridWithHolesWhileWallsComeAndGo(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 140) int width,
            @ForAll @IntRange(min = 1, max = 9) int height) {
        ChunkedMaze noise = Drawn.noise(width, height, seed);
        ChunkedMaze shared = ChunkedMaze.of(width, height, (row, col) -> col % 2 == 1 || noise.isOpen(row, col));
        ChunkedMaze plain = ChunkedMaze.copyOf(shared);
        Grid<Actor> holed = new BoundedGrid<>(height, width) {
            @Override
            public boolean isValid(Location loc) {
                return super.isValid(loc) && plain.isOpen(loc.getRow(), loc.getCol());
            }
        };

        assertThat(history(new MazeGrid<>(shared), shared, seed)).isEqualTo(history(holed, plain, seed));
    }

    @Test
    void wallIsNoPlaceForAnActorAndTheMessageSaysWhereOneIs() {
        MazeGrid<Actor> grid = new MazeGrid<>(Drawn.maze("###.\n####\n"));

        assertThat(grid.isWall(new Location(1, 2))).isTrue();
        assertThat(grid.get(new Location(1, 2))).isNull();
        assertThat(grid.isWall(new Location(0, 3))).isFalse();
        assertThat(grid.isWall(new Location(2, 0))).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Bug().putSelfInGrid(grid, new Location(1, 1)))
                .withMessage("(1, 1) is a wall, so nothing can be there; the nearest open cell is (0, 3)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.setWall(new Location(-1, 0), true))
                .withMessage("(-1, 0) is outside this maze of 2 rows and 4 columns");
    }

    @Test
    void noWallStandsOnAnActorHoweverItIsBuilt() {
        ChunkedMaze maze = new ChunkedMaze(3, 3);
        MazeGrid<Actor> grid = new MazeGrid<>(maze);
        Location middle = new Location(1, 1);
        Bug bug = new Bug();
        bug.putSelfInGrid(grid, middle);

        assertThatIllegalStateException()
                .isThrownBy(() -> grid.setWall(middle, true))
                .withMessageContaining("Bug at (1, 1)");
        maze.clear(false);

        assertThat(grid.get(middle)).isSameAs(bug);
        assertThat(grid.getValidAdjacentLocations(middle)).isEmpty();
        assertThat(maze.isOpen(1, 1)).isTrue();
    }

    @Test
    void inAnEndlessMazeActorsBeginTogetherAndJumpWithinARange() {
        Chance.seed(1);
        ChunkedMaze maze = Generator.ENDLESS.generate(Integer.MAX_VALUE, Integer.MAX_VALUE, 1);
        ActorWorld world = new ActorWorld(new MazeGrid<>(maze));
        IntStream.range(0, 500).forEach(count -> world.add(new Rock()));
        JumpingCritter critter = new JumpingCritter();
        world.add(new Location(Integer.MAX_VALUE - 2, Integer.MAX_VALUE - 2), critter);

        int farthest = 0;
        for (int jump = 0; jump < 200; jump++) {
            Location from = critter.getLocation();
            Chance.seed(jump);
            Location listed = critter.selectMoveLocation(critter.getMoveLocations());
            Chance.seed(jump);
            critter.act();
            assertThat(critter.getLocation()).isEqualTo(listed);
            assertThat(maze.isOpen(listed.getRow(), listed.getCol())).isTrue();
            farthest = Math.max(farthest, Math.abs(listed.getCol() - from.getCol()));
        }

        assertThat(farthest).isEqualTo(50);
        assertThat(world.getGrid().getOccupiedLocations())
                .hasSize(501)
                .filteredOn(cell -> cell.getRow() < 100)
                .hasSize(500);
    }

    @Test
    void actorsFindTheOneRoomInAWorldOfRockAndTheWayOutOfAFilledCorner() {
        ChunkedMaze rock = new ChunkedMaze(60_000_000, 60_000_000, false);
        rock.fill(new Cell(5_000_000, 7), new Cell(5_000_002, 9), true);
        ChunkedMaze plain = new ChunkedMaze(60_000_000, 60_000_000);
        plain.fill(new Cell(0, 0), new Cell(100_000, 100_000), false);

        assertThat(new ActorWorld(new MazeGrid<>(rock)).getRandomEmptyLocation().getRow())
                .isBetween(5_000_000, 5_000_002);
        assertThat(new ActorWorld(new MazeGrid<>(plain)).getRandomEmptyLocation())
                .isNotNull();
    }

    @Test
    void critterWithARangeJumpsInAnUnboundedGrid() {
        JumpingCritter critter = new JumpingCritter(2);
        critter.putSelfInGrid(new UnboundedGrid<>(), new Location(-7, Integer.MAX_VALUE));

        assertThat(critter.getMoveLocations()).hasSize(5 * 3 - 1).startsWith(new Location(-9, Integer.MAX_VALUE - 2));
        assertThatIllegalArgumentException().isThrownBy(() -> new JumpingCritter(0));
    }

    private static List<String> history(Grid<Actor> grid, ChunkedMaze maze, long seed) {
        Chance.seed(seed);
        Dice dice = new Dice(seed);
        ActorWorld world = new ActorWorld(grid);
        IntFunction<Actor> kinds = kind -> switch (kind % 4) {
            case 0 -> new JumpingCritter();
            case 1 -> new JumpingCritter(1 + dice.nextInt(80));
            case 2 -> new Bug();
            default -> new Critter();
        };
        IntStream.range(0, 16).mapToObj(kinds).forEach(world::add);
        List<String> history = new ArrayList<>();
        for (int step = 0; step < 8; step++) {
            Location cell = new Location(dice.nextInt(maze.getHeight()), dice.nextInt(maze.getWidth()) & ~1);
            boolean wasOpen = grid.isValid(cell);
            if (!wasOpen || grid.get(cell) == null) {
                maze.setCell(cell.getRow(), cell.getCol(), !wasOpen);
            }
            world.step();
            history.add(grid.toString());
        }
        return history;
    }
}
