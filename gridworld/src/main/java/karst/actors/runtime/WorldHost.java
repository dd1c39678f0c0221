package karst.actors.runtime;

/** The receiver of the worlds that a program shows: a window, or a runner that steps them without one. */
@FunctionalInterface
public interface WorldHost {

    /**
     * Takes a world, the first time that it is shown.
     *
     * @param world an {@code info.gridworld.world.World}, which this package cannot name without a cycle
     * @return what the world calls, on any thread, whenever it wants to be repainted
     */
    Runnable show(Object world);
}
