package info.gridworld.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActorTest {
    private static final Location WEST = new Location(0, 0);
    private static final Location EAST = new Location(0, 1);

    private final ActorWorld world = new ActorWorld(new BoundedGrid<>(1, 2));

    @Test
    void moveToCallsTheGridInTheContractsOrderAndEvictsEvenARock() {
        List<String> calls = new ArrayList<>();
        BoundedGrid<Actor> grid = new BoundedGrid<>(1, 2) {
            @Override
            public Actor put(Location loc, Actor actor) {
                calls.add("put " + loc + " of one at " + actor.getLocation());
                return super.put(loc, actor);
            }

            @Override
            public Actor remove(Location loc) {
                calls.add("remove " + loc);
                return super.remove(loc);
            }
        };
        Actor actor = new Actor();
        Rock rock = new Rock();
        actor.putSelfInGrid(grid, WEST);
        rock.putSelfInGrid(grid, EAST);

        actor.moveTo(WEST);
        actor.moveTo(EAST);

        assertThat(calls)
                .containsExactly(
                        "put (0, 0) of one at null",
                        "put (0, 1) of one at null",
                        "remove (0, 0)",
                        "remove (0, 1)",
                        "put (0, 1) of one at (0, 1)");
        assertThat(rock.getGrid()).isNull();
    }

    @Test
    void misplacedActorSaysWhatIsWrong() {
        Actor actor = new Actor();
        assertThatIllegalStateException().isThrownBy(actor::removeSelfFromGrid).withMessageContaining("not in a grid");

        world.add(WEST, actor);
        assertThatIllegalStateException().isThrownBy(() -> world.add(EAST, actor));
        assertThatIllegalArgumentException().isThrownBy(() -> actor.moveTo(new Location(1, 0)));

        world.getGrid().remove(WEST);
        assertThatIllegalStateException()
                .isThrownBy(() -> actor.moveTo(EAST))
                .withMessageContaining("removed the Actor at (0, 0)");
    }

    @Test
    void bugThatWalksOffTheGridStillLeavesAFlower() {
        Bug bug = new Bug();
        world.add(EAST, bug);
        assertThat(bug)
                .hasToString(
                        "info.gridworld.actor.Bug[location=(0, 1),direction=0,color=java.awt.Color[r=255,g=0,b=0]]");

        bug.move();

        assertThat(bug.getGrid()).isNull();
        assertThat(world.getGrid().get(EAST)).isInstanceOf(Flower.class).returns(Color.RED, Actor::getColor);
    }

    @Test
    void flowerLosesATwentiethAndItsTransparency() {
        Flower flower = new Flower(new Color(255, 175, 175, 9));

        flower.act();
        flower.act();

        assertThat(flower.getColor()).isEqualTo(new Color(229, 157, 157));
    }

    @Test
    void stepPassesOverTheEatenAndThoseThatWereOnlyPut() {
        Actor eaten = new Actor();
        world.add(WEST, new Critter());
        world.add(EAST, eaten);
        world.step();
        Actor put = new Actor();
        world.getGrid().put(WEST, put);
        world.remove(EAST);

        world.step();

        assertThat(List.of(eaten, put)).allMatch(actor -> actor.getDirection() == 0);
    }
}
