package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import info.gridworld.actor.Actor;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import karst.actors.runtime.TurnTracker;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShuffledWorldTest {
    private final List<Integer> acted = new ArrayList<>();

    @BeforeEach
    void seed() {
        Chance.seed(1);
    }

    @AfterEach
    void unseed() {
        Chance.unseed();
        TurnTracker.ofThisThread().endTurn();
    }

    /** Published results depend on it. */
    @Test
    void theOrdersOfASeedNeverChange() {
        ShuffledWorld world = rowOf(8, new BoundedGrid<>(1, 8));

        assertThat(orderOfAStep(world)).containsExactly(2, 7, 0, 3, 6, 1, 5, 4);
        assertThat(orderOfAStep(world)).containsExactly(2, 7, 6, 1, 5, 0, 3, 4);
    }

    @Test
    void everyOrderIsAsLikelyAsTheNext() {
        ShuffledWorld world = rowOf(4, new BoundedGrid<>(1, 4));
        Map<List<Integer>, Integer> seen = new HashMap<>();

        for (int step = 0; step < 24_000; step++) {
            seen.merge(orderOfAStep(world), 1, Integer::sum);
        }

        assertThat(seen.values())
                .hasSize(24)
                .allSatisfy(times -> assertThat(times).isBetween(880, 1_120));
    }

    @Test
    void eachActsOnceInAnyGrid() {
        for (Grid<Actor> grid : List.<Grid<Actor>>of(
                new BoundedGrid<>(1, 200),
                new BoundedGrid<>(500, 500),
                new BoundedGrid<>(1_000_000, 1_000_000),
                new UnboundedGrid<>())) {
            assertThat(orderOfAStep(rowOf(200, grid)))
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.range(0, 200).boxed().toList());
        }
    }

    @Test
    void theRemovedArePassedOverAndNewcomersWait() {
        ShuffledWorld world = new ShuffledWorld(new BoundedGrid<>(1, 100));
        Runnable replaceAll = () -> {
            acted.add(-1);
            IntStream.range(0, 100).forEach(col -> world.add(new Location(0, col), doing(() -> acted.add(col))));
        };
        IntStream.range(0, 100).forEach(col -> world.add(doing(replaceAll)));

        assertThat(orderOfAStep(world)).containsExactly(-1);
    }

    @Test
    void theSpotlightStaysOnAnActorThatFails() {
        ShuffledWorld world = rowOf(9, new BoundedGrid<>(2, 9));
        world.step();
        assertThat(TurnTracker.ofThisThread().actor()).isEmpty();
        Actor failing = doing(() -> {
            throw new IllegalStateException();
        });
        world.add(failing);

        assertThatIllegalStateException().isThrownBy(world::step);

        assertThat(TurnTracker.ofThisThread().actor()).containsSame(failing);
    }

    private ShuffledWorld rowOf(int actors, Grid<Actor> grid) {
        ShuffledWorld world = new ShuffledWorld(grid);
        IntStream.range(0, actors).forEach(col -> world.add(new Location(0, col), doing(() -> acted.add(col))));
        return world;
    }

    private List<Integer> orderOfAStep(ShuffledWorld world) {
        acted.clear();
        world.step();
        return List.copyOf(acted);
    }

    private static Actor doing(Runnable deed) {
        return new Actor() {
            @Override
            public void act() {
                deed.run();
            }
        };
    }
}
