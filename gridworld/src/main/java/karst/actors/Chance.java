package karst.actors;

import karst.actors.runtime.RunContext;

/**
 * Makes GridWorld's own random choices repeatable, as a test needs them: where a critter moves, and where a world puts
 * an actor. A program's own {@code Math.random()} is not affected; {@code karst run --seed} repeats that too.
 */
public final class Chance {
    private Chance() {}

    /** From now on, the choices follow from this seed, on this thread and on any that it goes on to start. */
    public static void seed(long seed) {
        RunContext.reseed(seed);
    }

    /** Goes back to choices that differ every time, on this thread. Under {@code karst run} it does nothing. */
    public static void unseed() {
        RunContext.unseed();
    }
}
