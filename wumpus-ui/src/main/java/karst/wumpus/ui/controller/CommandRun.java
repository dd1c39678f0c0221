package karst.wumpus.ui.controller;

import java.util.ArrayList;
import java.util.List;
import karst.wumpus.Command;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;

/**
 * The result of playing several commands for one key or click.
 *
 * @param journal the game afterwards; it has an error only if the first command was refused
 * @param events all that happened
 */
record CommandRun(Journal journal, List<Event> events) {

    /** Plays commands, and stops at anything that the player should see first. */
    static CommandRun of(Journal start, List<Command> commands) {
        Journal journal = start;
        List<Event> events = new ArrayList<>();
        for (Command command : commands) {
            State before = journal.state();
            journal = journal.play(command);
            if (journal.state().error().isPresent()) {
                return new CommandRun(events.isEmpty() ? journal : journal.settled(), events);
            }
            events.addAll(journal.state().events());
            if (isNews(before, journal.state())) {
                break;
            }
        }
        return new CommandRun(journal, events);
    }

    private static boolean isNews(State before, State after) {
        int room = after.hunter().room();
        return !after.events().stream().allMatch(event -> event instanceof Event.Walked || event == Event.Plain.TURNED)
                || !after.knownSensesIn(room).equals(before.knownSensesIn(room));
    }

    /** Counts the commands that take the hunter to another room. */
    static long steps(List<Command> commands) {
        return commands.stream()
                .filter(command -> command.verb() == Command.Verb.MOVE || command.equals(Command.FORWARD))
                .count();
    }
}
