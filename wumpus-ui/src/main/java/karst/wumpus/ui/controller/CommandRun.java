package karst.wumpus.ui.controller;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import karst.wumpus.Command;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;
import karst.wumpus.ui.progress.Conduct;

/**
 * The result of playing several commands for one key or click.
 *
 * @param journal the game afterwards; it has an error only if the first command was refused
 * @param events all that happened
 * @param conduct the guesses and deaths among them
 * @param luck what was still open before the last command, if that was a guess and turned out right
 */
record CommandRun(Journal journal, List<Event> events, Conduct conduct, Optional<String> luck) {
    /** Tells what a command would leave to luck, if anything. */
    interface Odds extends BiFunction<Journal, Command, Optional<String>> {}

    /** Plays commands, and stops after a guess; and if it is cautious, at anything that the player should see first. */
    static CommandRun of(Journal start, List<Command> commands, Odds odds, boolean isCautious) {
        Journal journal = start;
        List<Event> events = new ArrayList<>();
        Optional<String> guess = Optional.empty();
        for (Command command : commands) {
            Journal before = journal;
            journal = journal.play(command);
            if (journal.state().error().isPresent()) {
                journal = events.isEmpty() ? journal : journal.settled();
                break;
            }
            events.addAll(journal.state().events());
            guess = command.equals(Command.QUIT) ? Optional.empty() : odds.apply(before, command);
            if (guess.isPresent() || (isCautious && isNews(before.state(), journal.state()))) {
                break;
            }
        }
        Conduct conduct = new Conduct(guess.isPresent() ? 1 : 0, 0, journal.deaths() - start.deaths());
        return new CommandRun(
                journal, events, conduct, guess.filter(any -> events.stream().noneMatch(CommandRun::isMishap)));
    }

    private static boolean isMishap(Event event) {
        return event instanceof Event.Death
                || event instanceof Event.Carried
                || event == Event.Plain.MISSED
                || event == Event.Plain.BUMPED_WUMPUS;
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
