package karst.app.game;

import karst.app.cli.Refusal;
import karst.app.cli.Size;
import karst.generate.Dice;
import karst.wumpus.Game;

/**
 * A game before its first move, and the seed that deals it again.
 *
 * @param seed what {@code --seed} takes
 * @param game the opening position
 */
public record Deal(long seed, Game game) {
    /** The seeds that Karst draws are short enough to read out to a friend. */
    static final int DRAWN_SEEDS = 1_000_000_000;

    /** Deals a game, or refuses the size. */
    public static Deal of(Size size, long seed) {
        try {
            return new Deal(seed, Game.deal(size.width(), size.height(), new Dice(seed)));
        } catch (IllegalArgumentException impossible) {
            throw new Refusal("--size: " + impossible.getMessage());
        }
    }

    /** Returns the size in rooms. */
    public Size size() {
        return new Size(game.cave().width(), game.cave().height());
    }

    /** Deals the following cave. Its seed comes from this one, so a whole sitting can be repeated. */
    Deal next() {
        return of(size(), new Dice(~seed).nextInt(DRAWN_SEEDS));
    }

    /** Returns the command that deals this game. */
    public String command() {
        return "karst play --size " + size() + " --seed " + seed;
    }
}
