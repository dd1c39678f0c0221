package karst.actors.runtime;

/** Where a world goes when a program shows it: into a window, or to whoever steps it without one. */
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
