package info.gridworld.world;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.actors.Chance;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorldTest {

    @AfterEach
    void unseed() {
        Chance.unseed();
    }

    @Test
    void showWithoutADisplayOnlySetsTheMessage() {
        ActorWorld world = new ActorWorld();

        world.show();
        world.show();

        assertThat(world.getMessage()).isEqualTo("Click on a grid location to construct or manipulate an actor.");
        assertThat(world.getGridClasses())
                .containsExactly("info.gridworld.grid.BoundedGrid", "info.gridworld.grid.UnboundedGrid");
    }

    @Test
    void textHasEveryColumn() {
        World<String> bounded = new World<>(new BoundedGrid<>(2, 3));
        bounded.add(new Location(1, 2), "end");
        World<String> unbounded = new World<>(new UnboundedGrid<>());
        unbounded.add(new Location(-1, 1), "a");
        unbounded.add(new Location(0, 2), "b");

        assertThat(bounded).hasToString("   \n  e\n");
        assertThat(unbounded).hasToString(" a \n  b\n");
        assertThat(new World<>(new BoundedGrid<>(1_000_000, 1_000_000)).toString())
                .hasLineCount(1);
    }

    @Test
    void randomEmptyLocationIsUniformAndNullWhenFull() {
        Chance.seed(1);
        ActorWorld world = new ActorWorld(new BoundedGrid<>(2, 2));
        world.add(new Location(0, 1), new Rock());

        Map<Location, Long> picks = Stream.generate(world::getRandomEmptyLocation)
                .limit(3_000)
                .collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
        assertThat(picks.values()).hasSize(3).allMatch(count -> Math.abs(count - 1_000) < 100);

        Stream.generate(Rock::new).limit(9).forEach(world::add);
        assertThat(world.getRandomEmptyLocation()).isNull();
    }

    @Test
    void seedPlacesActorsTheSameWithOrWithoutTheShortCut() {
        Grid<String> scanned = new BoundedGrid<>(9, 7) {
            @Override
            public int getNumRows() {
                return 9;
            }
        };

        assertThat(places(scanned)).isEqualTo(places(new BoundedGrid<>(9, 7))).doesNotHaveDuplicates();
    }

    @Test
    void unboundedPlacesSpreadAboutTenFromTheOriginAndNeverRunOut() {
        assertThat(Math.sqrt(places(new UnboundedGrid<>()).stream()
                                .mapToInt(cell -> cell.getRow() * cell.getRow() + cell.getCol() * cell.getCol())
                                .average()
                                .orElseThrow()
                        / 2))
                .isBetween(8.0, 12.0);

        ActorWorld crowded = new ActorWorld(new UnboundedGrid<>());
        Stream.generate(Rock::new).limit(5_000).forEach(crowded::add);
        assertThat(crowded.getGrid().getOccupiedLocations()).hasSize(5_000);
    }

    private static List<Location> places(Grid<String> grid) {
        Chance.seed(3);
        World<String> world = new World<>(grid);
        return Stream.generate(() -> {
                    Location cell = world.getRandomEmptyLocation();
                    world.add(cell, "x");
                    return cell;
                })
                .limit(60)
                .toList();
    }
}
