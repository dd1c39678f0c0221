package karst.wumpus.ui.pilot;

import karst.generate.Dice;
import karst.wumpus.engine.State;

/**
 * The seed and the command limit that an agent gets wherever it plays, so that a game from the arena can be watched
 * move for move.
 */
public final class Pilots {
    private static final long FEWEST_COMMANDS = 1_000;
    private static final long COMMANDS_PER_ROOM = 20;

    private Pilots() {}

    /** Returns the seed of an agent's own chance in a game. */
    public static long seedFor(State opening) {
        return new Dice(Long.reverse(opening.chance())).nextLong();
    }

    /** Forfeits a game in which the agent has given so many commands, refused or not, that it will never end. */
    public static void checkCommandCount(long given, State state) throws Pilot.Forfeit {
        if (given >= FEWEST_COMMANDS) {
            long rooms = state.levels().stream()
                    .mapToLong(level -> level.cave().places())
                    .sum();
            if (given >= COMMANDS_PER_ROOM * rooms) {
                throw new Pilot.Forfeit("the game had not ended after " + given + " commands");
            }
        }
    }
}
