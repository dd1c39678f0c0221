package karst.wumpus.ui.save;

import java.util.Optional;
import karst.text.Refusal;
import karst.wumpus.Status;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Daily;

/**
 * A game as it is played and saved: its ID and its journal.
 *
 * @param id what deals its cave again: letters, digits and hyphens
 * @param journal its caves and its moves
 * @param conduct what the player has needed in these caves, in this attempt and in earlier ones
 */
public record Match(String id, Journal journal, Conduct conduct) {
    /** Begins a first attempt. */
    public Match(String id, Journal journal) {
        this(id, journal, Conduct.CLEAN);
    }

    /** Deals a game, or refuses the settings. */
    public static Match of(Deal deal) {
        try {
            return new Match(deal.id(), new Journal(deal.opening()));
        } catch (IllegalArgumentException impossible) {
            throw new Refusal(String.valueOf(impossible.getMessage()));
        }
    }

    /** Returns the game now. */
    public State state() {
        return journal.state();
    }

    /** Returns this match, further on or further back. */
    public Match with(Journal next) {
        return new Match(id, next, conduct);
    }

    public Match with(Conduct next) {
        return new Match(id, journal, next);
    }

    /**
     * Deals the following game: the day's next pack, or one with the same settings; or with the defaults, if the ID
     * does not tell them.
     */
    public Match next() {
        Optional<Daily> harder = Daily.of(id).flatMap(Daily::next);
        if (harder.isPresent()) {
            return of(harder.get().deal());
        }
        Deal deal;
        try {
            deal = GameId.read(id, Optional.of(journal.opening().cave()).filter(own -> GameId.needsCave(id)));
        } catch (IllegalArgumentException foreign) {
            deal = new Deal(new Settings(state().rules()), id.hashCode());
        }
        return of(deal.next());
    }

    /** Tells whether there is something to go on with. A lost campaign counts, since its death can be taken back. */
    public boolean isUnderWay() {
        boolean begun = !journal.played().isEmpty() || !journal.marks().isEmpty() || journal.deaths() > 0;
        return begun && (!state().isDecided() || (state().status() == Status.LOST && state().depth() > 0));
    }
}
