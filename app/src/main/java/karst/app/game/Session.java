package karst.app.game;

import java.util.List;
import java.util.Optional;
import karst.wumpus.Direction;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;
import karst.wumpus.ui.save.Match;

/**
 * One moment of a {@link Sitting}: all that a front end needs to show it.
 *
 * @param match the game
 * @param shown the state to show: the game's, but in {@link Mode#CLEARED} the level that has just been won
 * @param events what the latest input made happen, over all its commands
 * @param facing the way that the hunter last went or tried to
 * @param hands what has been begun
 * @param hint the hint that was asked for or, in a lost game, what could have been known
 * @param notice a sentence about the latest input that is not about the cave, or nothing
 * @param mode what is on the screen
 * @param agent the name of the agent that is playing, if one is
 */
public record Session(
        Match match,
        State shown,
        List<Event> events,
        Direction facing,
        Hands hands,
        Optional<Hint> hint,
        String notice,
        Mode mode,
        Optional<String> agent) {

    /** What is on the screen. */
    public enum Mode {
        PLAY,
        PAUSE,
        HELP,

        /** An unfinished game waits behind the question whether to go on with it. */
        OFFER,

        /** A level is won, and the next waits for a key. */
        CLEARED,
        QUIT
    }

    /** Returns the game's history. */
    public Journal journal() {
        return match.journal();
    }

    /** Tells whether what is shown has been played to its end. */
    public boolean isDecided() {
        return shown.isDecided();
    }

    /** Tells whether there is a move that may be taken back. A win is final, and so is climbing out. */
    public boolean mayUndo() {
        return !journal().played().isEmpty() && (!isDecided() || shown.status() == Status.LOST);
    }

    /** Tells whether the bow is drawn. */
    public boolean armed() {
        return hands.armed();
    }

    /** Returns the place that the player is attending to: the one that is pointed at, or else the hunter's. */
    public int focus() {
        return hands.pointer() == Cave.NOWHERE ? shown.hunter().room() : hands.pointer();
    }

    /** Returns why the latest input was refused, if it was. */
    public Optional<String> refusal() {
        return match.state().error();
    }

    /** Returns the marked rooms of the level that is shown. */
    public List<Integer> marks() {
        return journal().markedIn(shown.depth());
    }

    /** Returns this moment with nothing new to tell. */
    public Session quiet() {
        return new Session(match.with(journal().settled()), shown, List.of(), facing, hands, hint, "", mode, agent);
    }

    Session in(Mode next) {
        return new Session(match, shown, events, facing, hands, hint, notice, next, agent);
    }

    Session with(Hands next) {
        return new Session(match, shown, events, facing, next, hint, notice, mode, agent);
    }

    Session hinting(Optional<Hint> next) {
        return new Session(match, shown, events, facing, hands, next, notice, mode, agent);
    }

    Session telling(String sentence) {
        return new Session(match, shown, events, facing, hands, hint, sentence, mode, agent);
    }

    /** Returns this moment with a journal in which no move has been made since. */
    Session noting(Journal journal, Direction way) {
        return new Session(match.with(journal), shown, events, way, hands, hint, notice, mode, agent);
    }
}
