package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WallCornersTest {
    private static final String SEALED = ".#\n#.\n";
    private static final Location INSIDE = new Location(0, 0);
    private static final Location BEYOND = new Location(1, 1);

    /** Works out its own cells, as the case study's crab does. */
    private static final class Crab extends Critter {
        @Override
        public ArrayList<Actor> getActors() {
            return new ArrayList<>(Stream.ofNullable(getGrid().get(BEYOND)).toList());
        }

        @Override
        public ArrayList<Location> getMoveLocations() {
            return new ArrayList<>(List.of(BEYOND));
        }
    }

    private static final class RecklessBug extends Bug {
        @Override
        public void act() {
            move();
        }
    }

    static Stream<Actor> walkers() {
        return Stream.of(new Bug(), new RecklessBug(), new Critter(), new Crab(), new TrackingCritter());
    }

    @ParameterizedTest
    @MethodSource("walkers")
    void nobodyLeavesASealedRoomOrEatsBeyondIt(Actor walker) {
        ActorWorld world = facingBeyond(walker, new MazeGrid<>(Drawn.maze(SEALED)));
        Flower flower = new Flower();
        world.add(BEYOND, flower);

        for (int step = 0; step < 8; step++) {
            world.step();
        }
        assertThat(flower.getLocation()).isEqualTo(BEYOND);

        flower.removeSelfFromGrid();
        for (int step = 0; step < 8; step++) {
            world.step();
            assertThat(walker.getLocation()).isEqualTo(INSIDE);
        }
    }

    @Test
    void bugPassesOneCornerTwoRocksAndTheHolesOfAnotherGrid() {
        Grid<Actor> rocky = new MazeGrid<>(Drawn.maze("..\n..\n"));
        new Rock().putSelfInGrid(rocky, new Location(0, 1));
        new Rock().putSelfInGrid(rocky, new Location(1, 0));
        Grid<Actor> holed = new BoundedGrid<>(2, 2) {
            @Override
            public boolean isValid(Location loc) {
                return super.isValid(loc) && loc.getRow() == loc.getCol();
            }
        };

        for (Grid<Actor> grid : List.of(new MazeGrid<Actor>(Drawn.maze(".#\n..\n")), rocky, holed)) {
            Bug bug = new Bug();
            facingBeyond(bug, grid).step();
            assertThat(bug.getLocation()).isEqualTo(BEYOND);
        }
    }

    @Test
    void gridListsNoNeighbourBeyondThem() {
        MazeGrid<String> grid = new MazeGrid<>(Drawn.maze(SEALED));
        grid.put(BEYOND, "x");

        assertThat(grid.getValidAdjacentLocations(INSIDE)).isEmpty();
        assertThat(grid.getNeighbors(INSIDE)).isEmpty();
    }

    @Test
    void jumperThatChoosesItsOwnCellStillJumpsOverThem() {
        JumpingCritter jumper = new JumpingCritter() {
            @Override
            public Location selectMoveLocation(ArrayList<Location> locs) {
                return locs.get(0);
            }
        };

        facingBeyond(jumper, new MazeGrid<>(Drawn.maze(SEALED))).step();

        assertThat(jumper.getLocation()).isEqualTo(BEYOND);
    }

    private static ActorWorld facingBeyond(Actor actor, Grid<Actor> grid) {
        ActorWorld world = new ActorWorld(grid);
        actor.setDirection(Location.SOUTHEAST);
        world.add(INSIDE, actor);
        return world;
    }
}
