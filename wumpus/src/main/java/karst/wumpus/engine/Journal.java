package karst.wumpus.engine;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Status;

/**
 * The move log of a game, with undo and redo: its opening, the moves since, the moves taken back, and the player's
 * marks. Immutable.
 *
 * <p>It keeps no old states. Chance is part of a state, so playing the moves again gives any of them.
 *
 * @param opening the game before its first move
 * @param state the game now
 * @param played the moves that lead from the one to the other
 * @param undone the moves that can be redone; the next one is the latest
 * @param deaths how often the hunter has died, in moves that stand or not
 * @param marks the rooms that the player has marked
 */
public record Journal(
        State opening, State state, CommandHistory played, CommandHistory undone, int deaths, Set<Mark> marks) {
    /** The most moves in a game, which is twice what it takes to walk the largest cave through and back. */
    public static final int MOST_MOVES = 4_000_000;

    /**
     * A room that the player takes to be safe, or else to hold a wumpus.
     *
     * @param depth the index of its level
     * @param room the room
     * @param isSafe which of the two
     */
    public record Mark(int depth, int room, boolean isSafe) {}

    /** Opens a journal before the first move. */
    public Journal(State opening) {
        this(opening, opening, CommandHistory.NONE, CommandHistory.NONE, 0, Set.of());
    }

    /** Plays a command. One that is refused is no move, and nor is {@code quit}, so that a saved game can go on. */
    public Journal play(Command command) {
        if (played.size() >= MOST_MOVES && command.verb() != Command.Verb.QUIT) {
            return refusing("a game may have at most " + MOST_MOVES + " moves");
        }
        State next = state.play(command);
        if (next.error().isPresent() || next.status() == Status.QUIT) {
            return new Journal(opening, next, played, undone, deaths, marks);
        }
        int died = next.status() == Status.LOST ? 1 : 0;
        return new Journal(opening, next, played.then(command), CommandHistory.NONE, deaths + died, marks);
    }

    /** Takes back the latest move. A death still counts. */
    public Journal undo() {
        if (played.isEmpty()) {
            return refusing("there is no move to take back");
        }
        CommandHistory earlier = played.earlier();
        return new Journal(opening, stateAfter(earlier), earlier, undone.then(played.latest()), deaths, marks);
    }

    /** Plays the move that was last taken back. A death that it leads to has been counted. */
    public Journal redo() {
        if (undone.isEmpty()) {
            return refusing("there is no move to redo");
        }
        Command command = undone.latest();
        State next = state.play(command);
        if (next.error().isPresent()) {
            return new Journal(opening, next, played, undone, deaths, marks);
        }
        return new Journal(opening, next, played.then(command), undone.earlier(), deaths, marks);
    }

    /** Marks a room of this level in place of any other mark, or takes that very mark away. */
    public Journal toggleMark(int room, boolean isSafe) {
        Set<Mark> changed = new HashSet<>(marks);
        Mark mark = new Mark(state.depth(), room, isSafe);
        changed.remove(new Mark(state.depth(), room, !isSafe));
        if (!changed.remove(mark)) {
            changed.add(mark);
        }
        return new Journal(opening, state.settled(), played, undone, deaths, Collections.unmodifiableSet(changed));
    }

    /** Returns this very journal, with the reason why something was not done. */
    public Journal refusing(String reason) {
        return new Journal(opening, state.refusing(reason), played, undone, deaths, marks);
    }

    /** Returns this very journal, with the latest refusal forgotten. */
    public Journal settled() {
        return state.error().isEmpty() ? this : new Journal(opening, state.settled(), played, undone, deaths, marks);
    }

    /** Starts again from the same places. As in Yob's game, what chance does from there on is new. */
    public Journal again() {
        return new Journal(State.opening(opening.rules(), opening.levels(), new Dice(~opening.chance()).nextLong()));
    }

    /** Returns the rooms of a level that have one of the two marks, in rising order. */
    public List<Integer> markedIn(int depth, boolean isSafe) {
        return marks.stream()
                .filter(mark -> mark.depth() == depth && mark.isSafe() == isSafe)
                .map(Mark::room)
                .sorted()
                .toList();
    }

    /** Returns how many deaths have been taken back. */
    public int deathsUndone() {
        return deaths - (state.status() == Status.LOST ? 1 : 0);
    }

    /** Returns the score, which every death has cost its price. */
    public long score() {
        return state.score() - (long) Turn.DEATH * deathsUndone();
    }

    private State stateAfter(CommandHistory moves) {
        State after = opening;
        for (Command command : moves.since(0)) {
            after = after.play(command);
        }
        return after;
    }
}
