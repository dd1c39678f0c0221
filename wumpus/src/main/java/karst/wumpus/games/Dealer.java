package karst.wumpus.games;

import java.util.Map;
import java.util.Optional;
import karst.text.Texts;
import karst.wumpus.Agent;
import karst.wumpus.Difficulty;
import karst.wumpus.Game;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.deal.LogicAgent;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;

/**
 * Deals games of Hunt the Wumpus. Immutable and thread-safe: each choice gives a new dealer.
 *
 * <pre>{@code
 * Game game = Dealer.standard().size(12, 9).pits(2).deal(7);
 * Agent agent = Dealer.logicAgent();
 * while (game.status() == Status.PLAYING) {
 *     game = game.play(agent.act(game.percept()));
 * }
 * }</pre>
 *
 * <p>A choice that the rules do not offer, or that is out of range, throws an {@link IllegalArgumentException}.
 */
public final class Dealer {
    private final Settings settings;

    private Dealer(Settings settings) {
        this.settings = settings;
    }

    /**
     * Deals by the rules of a name, as {@link karst.wumpus.Percept#rules} tells it and {@code --rules} takes it.
     *
     * @throws IllegalArgumentException if there are no such rules
     */
    public static Dealer of(String rules) {
        return new Dealer(new Settings(RuleBook.named(rules)
                .orElseThrow(() -> new IllegalArgumentException(
                        "the rules must be " + Texts.listed(RuleBook.names(), "or") + ", not " + rules))));
    }

    /** Deals caves of 8 x 6 rooms that can be won without a guess. */
    public static Dealer standard() {
        return of("standard");
    }

    /** Deals caves that are shown whole and hide several wumpuses, which numbers give away. */
    public static Dealer pack() {
        return of("pack");
    }

    /** Deals campaigns of ten standard caves, each larger than the last. */
    public static Dealer descent() {
        return of("descent");
    }

    /** Deals Gregory Yob's game, in his dodecahedron. */
    public static Dealer classic() {
        return of("classic");
    }

    /** Deals Russell and Norvig's world of 4 x 4 squares. */
    public static Dealer textbook() {
        return of("textbook");
    }

    /**
     * Deals the game of an ID, as {@code karst play --id} does, at the cost of {@link #deal}.
     *
     * @throws IllegalArgumentException if the ID is mistyped, is from a later release, or needs a file
     */
    public static Game fromId(String id) {
        return GameId.read(id, Optional.empty()).opening();
    }

    /**
     * Makes Karst's own agent, for one game under any rules, which it must see from the start. It keeps a few dozen
     * bytes for each room, and a command costs at most a few searches of the rooms that it knows. In a textbook world
     * of up to 16 squares, all such agents share a table of odds, which takes a few megabytes for each size.
     */
    public static Agent logicAgent() {
        return new LogicAgent();
    }

    /** Chooses the rooms across and down, from 1 to 1,000 each: standard and textbook. */
    public Dealer size(int width, int height) {
        return with(Option.WIDTH, width).with(Option.HEIGHT, height);
    }

    /** Chooses how deep the reasoning goes: standard, pack and descent. */
    public Dealer difficulty(Difficulty difficulty) {
        return with(Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(difficulty));
    }

    /** Chooses the number of pits: standard and classic. */
    public Dealer pits(int count) {
        return with(Option.PITS, count);
    }

    /** Chooses the number of rooms with bats: standard and classic. */
    public Dealer bats(int count) {
        return with(Option.BATS, count);
    }

    /** Chooses the number of arrows: classic. */
    public Dealer arrows(int count) {
        return with(Option.ARROWS, count);
    }

    /** Chooses one of Yob's six caves, from 0 to 5: classic. */
    public Dealer cave(int number) {
        if (number < 0 || number >= Option.RANDOM_CAVE) {
            throw new IllegalArgumentException("the cave must be from 0 to 5, not " + number);
        }
        Map<Option, Integer> usual = settings.rules().defaults();
        return with(Option.CAVE, number)
                .with(Option.ROOMS, usual.getOrDefault(Option.ROOMS, 0))
                .with(Option.TUNNELS, usual.getOrDefault(Option.TUNNELS, 0));
    }

    /** Chooses a new cave for each game, of 10 to 250 rooms with 2 to 25 tunnels each: classic. */
    public Dealer randomCave(int rooms, int tunnels) {
        return with(Option.CAVE, Option.RANDOM_CAVE).with(Option.ROOMS, rooms).with(Option.TUNNELS, tunnels);
    }

    /**
     * Deals the game of a seed, which is the same in every release. Time and memory are linear in the rooms,
     * but choices that few caves can meet may take some seconds of trying.
     *
     * @throws IllegalArgumentException if the choices allow no game, or it would not fit in the heap
     */
    public Game deal(long seed) {
        return new Deal(settings, seed).opening();
    }

    /** Returns the ID of a seed's game, which {@code karst play --id} takes. */
    public String idOf(long seed) {
        return new Deal(settings, seed).id();
    }

    private Dealer with(Option option, int value) {
        return new Dealer(settings.with(option, value));
    }
}
