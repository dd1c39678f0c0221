package karst.wumpus;

import java.util.List;

/**
 * What came of a command.
 *
 * @param game the game afterwards
 * @param events what happened, in order
 */
public record Turn(Game game, List<Event> events) {

    /** Keeps a copy of the events. */
    public Turn {
        events = List.copyOf(events);
    }
}
