package karst.classroom.arena;

import java.util.List;
import java.util.Optional;
import karst.classroom.agent.AgentFault;
import karst.console.Table;
import karst.wumpus.Status;
import karst.wumpus.deal.Deal;
import karst.wumpus.engine.State;

/**
 * The outcome and score of one game in the arena.
 *
 * @param deal the game
 * @param status how it ended; a forfeit is lost
 * @param score with the cost of a forfeit
 * @param commands how many answers the agent gave, refused or not
 * @param forfeit why it was forfeited, if it was
 */
record ScoredGame(Deal deal, Status status, int score, long commands, Optional<AgentFault> forfeit) {
    /** As much as a death, so that no agent gains by crashing. */
    private static final int COST_OF_FORFEIT = 1_000;

    static ScoredGame played(Deal deal, State last, long commands) {
        return new ScoredGame(deal, last.status(), last.score(), commands, Optional.empty());
    }

    static ScoredGame forfeited(Deal deal, State latest, long commands, AgentFault fault) {
        return new ScoredGame(deal, Status.LOST, latest.score() - COST_OF_FORFEIT, commands, Optional.of(fault));
    }

    /** Returns the columns of {@code -o}. Games are numbered from 0, which has the first seed. */
    static Table<ScoredGame> table(long firstSeed) {
        return new Table<ScoredGame>(List.of())
                .column("game", result -> result.deal.seed() - firstSeed)
                .column("seed", result -> result.deal.seed())
                .column("id", result -> result.deal.id())
                .column("status", ScoredGame::status)
                .column("score", ScoredGame::score)
                .column("commands", ScoredGame::commands)
                .column(
                        "forfeit",
                        result -> result.forfeit.map(AgentFault::reason).orElse(null));
    }
}
