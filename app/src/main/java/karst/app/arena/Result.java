package karst.app.arena;

import java.util.List;
import java.util.Optional;
import karst.console.Table;
import karst.wumpus.Status;
import karst.wumpus.deal.Deal;
import karst.wumpus.engine.State;

/**
 * How one game went.
 *
 * @param deal the game
 * @param status how it ended; a forfeit is lost
 * @param score with the cost of a forfeit
 * @param commands how many answers the agent gave, refused or not
 * @param forfeit why it was forfeited, if it was
 */
record Result(Deal deal, Status status, int score, long commands, Optional<Fault> forfeit) {
    /** As much as a death, so that no agent gains by crashing. */
    private static final int COST_OF_FORFEIT = 1_000;

    static Result played(Deal deal, State last, long commands) {
        return new Result(deal, last.status(), last.score(), commands, Optional.empty());
    }

    static Result forfeited(Deal deal, State latest, long commands, Fault fault) {
        return new Result(deal, Status.LOST, latest.score() - COST_OF_FORFEIT, commands, Optional.of(fault));
    }

    /** Returns the columns of {@code -o}. Games are numbered from 0, which has the first seed. */
    static Table<Result> table(long firstSeed) {
        return new Table<Result>(List.of())
                .column("game", result -> result.deal.seed() - firstSeed)
                .column("seed", result -> result.deal.seed())
                .column("id", result -> result.deal.id())
                .column("status", Result::status)
                .column("score", Result::score)
                .column("commands", Result::commands)
                .column("forfeit", result -> result.forfeit.map(Fault::reason).orElse(null));
    }
}
