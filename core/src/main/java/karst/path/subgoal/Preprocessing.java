package karst.path.subgoal;

import java.util.function.Consumer;
import java.util.function.Supplier;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.grid.BitBoard;
import karst.path.grid.ClearanceView;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * What preparing a finder builds for plain ground: the {@link Subgoals}, and a fast way to find distances between them.
 * That is {@link HubLabels} where they fit in memory, and else, as among noise, a {@link ContractedGraph} with {@link
 * Landmarks}. Immutable.
 *
 * @param graphQueries makes a query for each thread that needs one
 * @param memory holds its size in the budget for as long as it is kept
 */
public record Preprocessing(
        Subgoals corners,
        JumpDistanceTable runs,
        @Nullable HubLabels labels,
        Supplier<SubgoalQuery> graphQueries,
        BitBoard board,
        Ledger.Reservation memory) {

    /** Tells whether a graph has four or eight moves, and none of the other kinds of step. It may have terrain. */
    public static boolean suits(StepGraph graph) {
        StepRule rule = graph.rule();
        return (rule.moves() == Neighborhood.FOUR || rule.moves() == Neighborhood.EIGHT)
                && !rule.cutsCorners()
                && !rule.wraps()
                && graph.links().isEmpty();
    }

    /** Schedules the building of one, which is handed over unless the maze is too large for that or for the budget. */
    public static void build(
            ClearanceView ground, MemoryBudget budget, Schedule schedule, Consumer<Preprocessing> taker) {
        Ledger.Reservation scratch = Ledger.reserve(budget);
        if (Preprocessor.makeRoom(ground, scratch)) {
            BitBoard board = new BitBoard(ground, schedule);
            new Preprocessor(board, ground.rule().moves(), budget, scratch, schedule).begin(taker);
        }
        schedule.once(scratch::release);
    }
}
