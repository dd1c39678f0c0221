package karst.wumpus.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.Sense;

/**
 * A set of rules: how a game is dealt, what a command does, and what is sensed. The state, undo, saves, IDs, the front
 * ends and the arena are shared. An implementation has no state of its own.
 *
 * <p>An ID must deal the same game in every release. So once rules are released, neither their defaults nor the order
 * of their draws may change.
 */
public interface Rules {

    /** How the hunter is steered, which is all that a front end needs to know of the commands. */
    enum Controls {
        /** By the doors of a {@link karst.wumpus.cave.GridCave}: {@code move north}, {@code shoot east}. */
        DOORS,

        /** By the numbers of a {@link karst.wumpus.cave.TunnelCave}: {@code move 5}, {@code shoot 5 9 12}. */
        NUMBERS,

        /** By turning on a grid: {@code forward}, {@code left}, {@code shoot}. */
        TURNS,
        /** By naming any room of a grid that is shown whole: {@code enter 2,3}, {@code shoot 2,3}. */
        ROOMS
    }

    /** Returns one word in lower case. Its first letter begins an ID, so it is its own, and not i, l, o or u. */
    String name();

    /** Returns how the hunter is steered. */
    Controls controls();

    /** Returns the options that these rules take, each with its default. */
    Map<Option, Integer> defaults();

    /** Tells the rules as they apply in a level, a sentence or two to a line. */
    List<String> story(Level level);

    /** Tells in a sentence or two where things may have been put. */
    String placement(Level level);

    /** Returns the rooms that count as visited before the first move. */
    default List<Integer> openAtStart(Level level) {
        return List.of(level.start());
    }

    /** Returns a phrase that tells how commands are typed. */
    String usage();

    /**
     * Deals the levels of a game. Most games have one.
     *
     * @throws IllegalArgumentException if the settings allow no game
     */
    List<Level> deal(Settings settings, Dice dice);

    /**
     * Tells why a level that was read from a save cannot be played, if it cannot, in a phrase such as {@code has bats}.
     * It is known to have the kind of cave that the controls need, and an empty room to start in.
     */
    Optional<String> flawIn(Level level);

    /** Carries out a command other than {@code quit}, in a game that goes on. */
    void play(Command command, Turn turn);

    /** Returns what a hunter would sense in a room, for as long as nothing moves. */
    List<Sense> sensesIn(int room, State state);

    /** Returns what the hunter senses just after the latest turn. */
    default List<Sense> senses(State state) {
        return sensesIn(state.hunter().room(), state);
    }

    /** Makes an adviser for a game or a level that begins with this percept. */
    Adviser adviser(Percept first);
}
