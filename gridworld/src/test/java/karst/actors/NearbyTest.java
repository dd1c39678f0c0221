package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class NearbyTest {
    private static final List<Supplier<Actor>> MAKERS = List.of(Rock::new, Critter::new, JumpingCritter::new);
    private static final List<Class<?>> KINDS = List.of(Actor.class, Rock.class, Critter.class, JumpingCritter.class);
    private static final int[] RADII = {0, 1, 1, 2, 2, 2, 3, 4, 9, 65, Integer.MAX_VALUE};

    @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
    void agreesWithMeasuringToEveryActorWhileTheyComeAndGo(@ForAll long seed) {
        Random random = new Random(seed);
        int rows = 1 + random.nextInt(22);
        int cols = 1 + random.nextInt(22);
        Grid<Actor> grid = switch (random.nextInt(6)) {
            case 0 -> new UnboundedGrid<>();
            case 1 -> new BoundedGrid<>(1_000_000, 1_000_000);
            default -> new BoundedGrid<>(rows, cols);
        };
        List<Actor> all = new ArrayList<>();

        for (int edit = 0; edit < 150; edit++) {
            Actor actor = MAKERS.get(random.nextInt(MAKERS.size())).get();
            actor.putSelfInGrid(grid, new Location(random.nextInt(rows), random.nextInt(cols)));
            all.add(actor);
            actor.moveTo(new Location(random.nextInt(rows), random.nextInt(cols)));
            all.removeIf(each -> each.getGrid() == null);
            int radius = RADII[random.nextInt(RADII.length)];
            Class<?> kind = KINDS.get(random.nextInt(KINDS.size()));

            List<Actor> near = all.stream()
                    .filter(other -> other != actor && kind.isInstance(other) && distance(actor, other) <= radius)
                    .sorted(Comparator.comparing(Actor::getLocation, Location::compareTo))
                    .toList();
            assertThat(Nearby.count(actor, radius, kind)).isEqualTo(near.size());
            assertThat(Nearby.actors(actor, radius, kind)).isEqualTo(near);
        }
    }

    @Test
    void theSquareDoesNotWrapRoundTheEndsOfTheIntegers() {
        Grid<Actor> grid = new UnboundedGrid<>();
        Actor east = new Rock();
        east.putSelfInGrid(grid, new Location(0, Integer.MAX_VALUE));
        new Rock().putSelfInGrid(grid, new Location(0, Integer.MIN_VALUE));

        assertThat(Nearby.count(east, 1, Rock.class)).isZero();
        assertThat(Nearby.count(east, 100, Rock.class)).isZero();
    }

    @Test
    void refusesAnActorInNoGridAndANegativeRadius() {
        Actor rock = new Rock();
        assertThatIllegalStateException()
                .isThrownBy(() -> Nearby.count(rock, 1, Actor.class))
                .withMessageContaining("in no grid");

        rock.putSelfInGrid(new BoundedGrid<>(3, 3), new Location(1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Nearby.count(rock, -1, Actor.class))
                .withMessageContaining("-1");
    }

    private static int distance(Actor one, Actor other) {
        return Math.max(
                Math.abs(one.getLocation().getRow() - other.getLocation().getRow()),
                Math.abs(one.getLocation().getCol() - other.getLocation().getCol()));
    }
}
