package karst.wumpus.deal;

import karst.generate.Dice;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;

/**
 * The settings and the seed that determine one game.
 *
 * @param settings the rules, and the choices under them
 * @param seed where all its chance comes from
 */
public record Deal(Settings settings, long seed) {
    /** The bound on a following seed, which is short enough to read out to a friend. */
    private static final int SEED_BOUND = 1_000_000_000;

    /**
     * Deals the game.
     *
     * @throws IllegalArgumentException if the settings allow none
     */
    public State opening() {
        Dice dice = new Dice(seed);
        return State.opening(settings.rules(), settings.rules().deal(settings, dice), dice.nextLong());
    }

    /** Returns the following deal. Its seed comes from this one, so a whole series of games can be repeated. */
    public Deal next() {
        return new Deal(settings, new Dice(~seed).nextInt(SEED_BOUND));
    }

    /** Returns the ID that deals this game in every release. */
    public String id() {
        return GameId.of(this);
    }
}
