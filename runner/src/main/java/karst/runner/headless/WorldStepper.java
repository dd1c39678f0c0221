package karst.runner.headless;

import info.gridworld.world.World;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import karst.actors.game.GameControls;
import karst.actors.runtime.TurnTracker;
import org.jspecify.annotations.Nullable;

/** Steps a world on the calling thread, and lets another thread see how far it has got. */
final class WorldStepper implements Runnable {
    private final World<?> world;
    private final long steps;
    private final Consumer<World<?>> observer;
    private final BooleanSupplier isOver;
    private volatile Position position = new Position(0, false, System.nanoTime());
    private volatile @Nullable TurnTracker turns;

    /**
     * Where the stepping stands.
     *
     * @param step the last step to have begun, counting from 1
     * @param isStepping false once that step is over and the world is being looked at
     * @param since when that began, by {@code System.nanoTime}
     */
    record Position(long step, boolean isStepping, long since) {
        String when() {
            return (isStepping ? "step " : "after step ") + step;
        }
    }

    WorldStepper(World<?> world, long steps, Consumer<World<?>> observer, BooleanSupplier isOver) {
        this.world = world;
        this.steps = steps;
        this.observer = observer;
        this.isOver = isOver;
    }

    @Override
    public void run() {
        turns = TurnTracker.ofThisThread();
        long step = 0;
        GameControls controls = GameControls.current();
        controls.setRunning(true);
        observer.accept(world);
        while (step < steps && controls.isRunning() && !isOver.getAsBoolean()) {
            step++;
            position = new Position(step, true, System.nanoTime());
            world.step();
            position = new Position(step, false, System.nanoTime());
            observer.accept(world);
        }
    }

    /** Notes that the world is being looked at for the last time. */
    void finish() {
        position = new Position(position.step(), false, System.nanoTime());
    }

    Position position() {
        return position;
    }

    /** Returns the actor whose turn it is, or was when the step failed. */
    Optional<Object> actor() {
        return Optional.ofNullable(turns)
                .filter(tracker -> position.isStepping())
                .flatMap(TurnTracker::actor);
    }
}
