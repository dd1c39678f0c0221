package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class JumpingCritterTest {
    /** Overriding the method, even to change nothing, forces the list. */
    private static final class Listing extends JumpingCritter {
        @Override
        public ArrayList<Location> getMoveLocations() {
            return super.getMoveLocations();
        }
    }

    @AfterEach
    void unseed() {
        Chance.unseed();
    }

    @Property(tries = 150, seed = "1")
    void landsWhereTheListWould(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 70) int rows,
            @ForAll @IntRange(min = 1, max = 70) int cols,
            @ForAll @IntRange(min = 1, max = 60) int actors) {
        assertThat(history(seed, rows, cols, actors, JumpingCritter::new))
                .isEqualTo(history(seed, rows, cols, actors, Listing::new));
    }

    @Property(tries = 150, seed = "2")
    void plainCritterAlsoWalksWhereTheListWould(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 12) int rows,
            @ForAll @IntRange(min = 1, max = 12) int cols) {
        Supplier<Actor> listing = () -> new Critter() {
            @Override
            public ArrayList<Location> getMoveLocations() {
                ArrayList<Location> empty = getGrid().getValidAdjacentLocations(getLocation());
                empty.removeIf(cell -> getGrid().get(cell) != null);
                return empty;
            }
        };

        assertThat(history(seed, rows, cols, 40, Critter::new)).isEqualTo(history(seed, rows, cols, 40, listing));
    }

    @Test
    void landsWhereTheListWouldInAGridTooLargeForAnArray() {
        assertThat(history(5, 1_500, 1_500, 3, JumpingCritter::new))
                .isEqualTo(history(5, 1_500, 1_500, 3, Listing::new));
    }

    @Test
    void leavesAFullGridButEatsItsWayToACellFirstIfItCan() {
        for (Actor neighbor : List.of(new Rock(), new Flower())) {
            for (JumpingCritter critter : List.of(new JumpingCritter(), new Listing())) {
                ActorWorld world = new ActorWorld(new BoundedGrid<>(1, 2));
                world.add(new Location(0, 0), critter);
                world.add(new Location(0, 1), neighbor instanceof Rock ? new Rock() : new Flower());

                world.step();

                assertThat(critter.getLocation()).isEqualTo(neighbor instanceof Rock ? null : new Location(0, 1));
            }
        }
    }

    @Test
    void jumpsAllOverAMillionByAMillion() {
        Chance.seed(1);
        ActorWorld world = new ActorWorld(new BoundedGrid<>(1_000_000, 1_000_000));
        for (int count = 0; count < 500; count++) {
            world.add(new JumpingCritter() {});
        }
        List<Location> before = world.getGrid().getOccupiedLocations();

        world.step();

        assertThat(world.getGrid().getOccupiedLocations())
                .hasSize(500)
                .doesNotContainAnyElementsOf(before)
                .anyMatch(cell -> cell.getRow() > 900_000 && cell.getCol() < 100_000);
    }

    @Test
    void emptyLocationsAreTheValidOnesRowByRow() {
        Grid<Actor> grid = new BoundedGrid<>(2, 3) {
            @Override
            public boolean isValid(Location loc) {
                return super.isValid(loc) && loc.getCol() != 1;
            }
        };
        JumpingCritter critter = new JumpingCritter();
        critter.putSelfInGrid(grid, new Location(1, 0));

        assertThat(GridWorldUtilities.getEmptyLocations(grid)).hasToString("[(0, 0), (0, 2), (1, 2)]");
        for (int jump = 0; jump < 50; jump++) {
            critter.act();
            assertThat(grid.isValid(critter.getLocation())).isTrue();
        }
    }

    @Test
    void endlessOrHugeListIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridWorldUtilities.getEmptyLocations(new UnboundedGrid<>()))
                .withMessageContaining("unbounded");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridWorldUtilities.getEmptyLocations(new BoundedGrid<>(1_000_000, 1_000_000)))
                .withMessageContaining("1000000 rows");
    }

    private static List<List<Location>> history(long seed, int rows, int cols, int actors, Supplier<Actor> jumper) {
        Chance.seed(seed);
        ActorWorld world = new ActorWorld(new BoundedGrid<>(rows, cols));
        for (int count = 0; count < actors; count++) {
            world.add(count % 3 == 0 ? jumper.get() : count % 3 == 1 ? new Rock() : new Bug());
        }
        List<List<Location>> history = new ArrayList<>();
        for (int step = 0; step < 4; step++) {
            world.step();
            history.add(world.getGrid().getOccupiedLocations());
        }
        Chance.unseed();
        return history;
    }
}
