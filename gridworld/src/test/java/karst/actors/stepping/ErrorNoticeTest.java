package karst.actors.stepping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.grid.Location;
import karst.actors.runtime.TurnTracker;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ErrorNoticeTest {
    private static final Location THIEF = new Location(0, 0);
    private static final Location VICTIM = new Location(5, 5);

    private static final class Thief extends Actor {
        @Override
        public void act() {
            getGrid().remove(VICTIM);
        }
    }

    @AfterEach
    void endTheStep() {
        TurnTracker.ofThisThread().endTurn();
    }

    @Test
    void marksTheActorThatRemovedAnotherThroughTheGrid() {
        ActorWorld world = new ActorWorld();
        world.add(THIEF, new Thief());
        world.add(VICTIM, new Bug());

        Throwable failure = catchThrowable(world::step);
        ErrorNotice error =
                ErrorNotice.thrown("Step 1", TurnTracker.ofThisThread().actor(), failure);

        assertThat(failure).isExactlyInstanceOf(IllegalStateException.class);
        assertThat(error.text()).contains("Thief at (0, 0) removed the Bug at (5, 5)");
        assertThat(error.cell()).contains(THIEF);
    }
}
