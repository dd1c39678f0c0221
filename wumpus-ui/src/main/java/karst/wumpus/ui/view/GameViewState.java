package karst.wumpus.ui.view;

import java.util.List;
import java.util.Optional;
import karst.wumpus.Direction;
import karst.wumpus.Status;
import karst.wumpus.classic.ClassicRules;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.save.Match;

/**
 * The view model: all that a front end needs to show a game after one input. Immutable. The cave is drawn from
 * {@link #visible}.
 *
 * @param match the game
 * @param shown the game's state, but in {@link Mode#CLEARED} the level that has just been won; it holds every secret
 * @param events what the latest input made happen, over all its commands
 * @param facing the way that the hunter last went or tried to
 * @param pending the command that keys and clicks have begun
 * @param hint the hint that was asked for or, in a lost game, what could have been known
 * @param notice a sentence about the latest input that is not about the cave, or nothing
 * @param mode what is on the screen
 * @param agent the name of the agent that is playing, if one is
 * @param standing the player's statistics
 */
public record GameViewState(
        Match match,
        State shown,
        List<Event> events,
        Direction facing,
        PendingInput pending,
        Optional<Hint> hint,
        String notice,
        Mode mode,
        Optional<String> agent,
        Standing standing) {
    /** What is on the screen. */
    public enum Mode {
        PLAY,
        PAUSE,
        HELP,
        STATISTICS,
        /** An unfinished game waits behind the question whether to go on with it. */
        OFFER,
        /** A level is won, and the next waits for a key. */
        CLEARED,
        QUIT
    }

    /** Returns what may be drawn of the level that is shown. */
    public VisibleCave visible() {
        return new VisibleCave(shown, journal().marks());
    }

    /** Returns the game's history. */
    public Journal journal() {
        return match.journal();
    }

    /** Returns the game's rules. */
    public Rules rules() {
        return shown.rules();
    }

    /** Returns how the hunter is steered. */
    public Rules.Controls controls() {
        return rules().controls();
    }

    /** Tells whether the level that is shown has ended in any way. */
    public boolean isOver() {
        return shown.isOver();
    }

    /** Tells whether it has been played to its end. */
    public boolean isDecided() {
        return shown.isDecided();
    }

    /** Tells whether the hunter has died in it. */
    public boolean isLost() {
        return shown.status() == Status.LOST;
    }

    /** Tells whether the hunter has just come down from the level above. */
    public boolean hasJustDescended() {
        return shown.first(Event.Descended.class).isPresent();
    }

    /** Tells whether no move has been made in the level yet. */
    public boolean isAtLevelStart() {
        return hasJustDescended() || journal().played().isEmpty();
    }

    /** Tells whether there is a move that may be taken back. A win is final, and so is climbing out. */
    public boolean mayUndo() {
        return !journal().played().isEmpty() && (!isDecided() || isLost());
    }

    /** Tells whether there is a move that was taken back. */
    public boolean mayRedo() {
        return !journal().undone().isEmpty();
    }

    /** Tells whether the bow is drawn. */
    public boolean armed() {
        return pending.armed();
    }

    /** Returns the rooms known to be ones that the drawn bow could be aimed through next. */
    public List<Integer> nextTargets() {
        if (visible().isPack()) {
            return shown.cave().rooms().filter(visible()::isOnFrontier).boxed().toList();
        }
        List<Integer> aim = pending.aim();
        int here = shown.hunter().room();
        int last = aim.isEmpty() ? here : aim.get(aim.size() - 1);
        int doubledBack = aim.size() < 2 ? here : aim.get(aim.size() - 2);
        return aim.size() < ClassicRules.RANGE
                ? visible().exitsOf(last).stream()
                        .filter(exit ->
                                exit != doubledBack && !(controls() == Rules.Controls.DOORS && shown.hasVisited(exit)))
                        .toList()
                : List.of();
    }

    /** Returns the place that the player is attending to: the one that is pointed at, or else the hunter's. */
    public int focus() {
        return pending.isPointing() ? pending.pointer() : shown.hunter().room();
    }

    /** Returns why the latest input was refused, if it was. */
    public Optional<String> refusal() {
        return match.state().error();
    }

    /**
     * Returns the rooms of the level that is shown that have a {@link Feature#MARK} or a {@link Feature#SAFE_MARK}, in
     * rising order.
     */
    public List<Integer> marked(Feature mark) {
        return journal().markedIn(shown.depth(), mark == Feature.SAFE_MARK).stream()
                .filter(room -> visible().has(room, mark))
                .toList();
    }

    /** Tells whether it is judged by its score, as an agent's game and the textbook's are, and not by stars. */
    public boolean isScored() {
        return agent.isPresent() || controls() == Rules.Controls.TURNS;
    }

    /** Tells whether the whole game has been won. */
    public boolean isWon() {
        return match.state().status() == Status.WON;
    }

    /** Returns the lesson that is being played, if one is. */
    public Optional<Lesson> lesson() {
        return Lesson.of(match);
    }

    /** Returns the daily pack that is being played, if one is. */
    public Optional<Daily> daily() {
        return Daily.of(match.id());
    }

    /** Tells whether it is a lesson that is won, or a daily pack that has ended, and Enter leads to what follows. */
    public boolean leadsOn() {
        return isDecided() && ((isWon() && lesson().isPresent()) || daily().isPresent());
    }

    /** Returns this state without the latest input's events, refusal and notice. */
    public GameViewState withoutNews() {
        return new GameViewState(
                match.with(journal().settled()), shown, List.of(), facing, pending, hint, "", mode, agent, standing);
    }

    /** Returns this state in another mode. */
    public GameViewState withMode(Mode next) {
        return new GameViewState(match, shown, events, facing, pending, hint, notice, next, agent, standing);
    }

    /** Returns this state with other pending input. */
    public GameViewState withPending(PendingInput next) {
        return new GameViewState(match, shown, events, facing, next, hint, notice, mode, agent, standing);
    }

    /** Returns this state with another hint, or none. */
    public GameViewState withHint(Optional<Hint> next) {
        return new GameViewState(match, shown, events, facing, pending, next, notice, mode, agent, standing);
    }

    /** Returns this state with another notice. */
    public GameViewState withNotice(String sentence) {
        return new GameViewState(match, shown, events, facing, pending, hint, sentence, mode, agent, standing);
    }

    /** Returns this state with what is now known of the player. */
    public GameViewState withProgress(Conduct conduct, Standing next) {
        return new GameViewState(match.with(conduct), shown, events, facing, pending, hint, notice, mode, agent, next);
    }

    /** Returns this state with a journal that has the same moves, but other marks or a refusal. */
    public GameViewState withJournal(Journal journal, Direction way) {
        return new GameViewState(match.with(journal), shown, events, way, pending, hint, notice, mode, agent, standing);
    }
}
