package karst.actors.runtime;

import java.util.List;
import java.util.Optional;

/**
 * The record of which actor is acting on one thread. It keeps an actor that throws or never returns, so that an error
 * message can name it.
 */
public final class TurnTracker {
    /** What {@link #round} gives between steps. */
    public static final long NO_ROUND = 0;

    private static final ThreadLocal<TurnTracker> OWN = ThreadLocal.withInitial(TurnTracker::new);

    // Not volatile, as another thread reads them only when they have long stood still. Each act writes a number and not
    // its actor, which spares the collector's write barrier.
    private List<?> roster = List.of();
    private int turn;
    private long rounds;

    private TurnTracker() {}

    /** Returns the calling thread's tracker. Other threads may keep it and look at it. */
    public static TurnTracker ofThisThread() {
        return OWN.get();
    }

    /** Notes that an actor's turn begins, outside any step. */
    public void beginTurn(Object actor) {
        beginTurn(List.of(actor), 0);
    }

    /** Notes that the turn of one of a step's actors begins. */
    @SuppressWarnings("ReferenceEquality") // An act may step another world, which has a list of its own.
    public void beginTurn(List<?> actors, int index) {
        if (roster != actors) {
            roster = actors;
            rounds++;
        }
        turn = index;
    }

    /** Notes that it is nobody's turn. */
    public void endTurn() {
        roster = List.of();
    }

    /**
     * Returns a number that stays the same for as long as one step's actors take their turns, and never comes again.
     */
    public long round() {
        return roster.isEmpty() ? NO_ROUND : rounds;
    }

    /** Returns the actor whose turn has begun and not ended. */
    public Optional<Object> actor() {
        List<?> actors = roster;
        int index = turn;
        return index < actors.size() ? Optional.of(actors.get(index)) : Optional.empty();
    }
}
