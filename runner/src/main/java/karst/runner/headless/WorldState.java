package karst.runner.headless;

import info.gridworld.grid.Grid;
import info.gridworld.world.World;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import karst.actors.cells.GridText;
import karst.actors.runtime.ClassLabels;
import karst.actors.scene.GridFraming;
import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/**
 * A world after its last step, as plain data. Reading it calls none of the program's code.
 *
 * @param steps how many were taken
 * @param width of its grid, or negative if that is unbounded
 * @param height likewise
 * @param message what it would show above the grid, if the program has set that
 * @param occupants row by row
 * @param drawing the grid as lines of text, or empty if it is too large
 */
public record WorldState(
        long steps, int width, int height, @Nullable String message, List<OccupantState> occupants, String drawing) {
    private static final int MOST_ROWS_DRAWN = 60;
    private static final int MOST_COLS_DRAWN = 120;

    /** It invites a click, so it means nothing without a window. */
    private static final String USUAL_MESSAGE = "Click on a grid location to construct or manipulate an actor.";

    /** Reads a world. This calls the program's code. */
    static WorldState of(World<?> world, long steps) {
        Grid<?> grid = world.getGrid();
        int width = grid.getNumCols();
        int height = grid.getNumRows();
        String message = messageOf(world);
        List<OccupantState> occupants = OccupantState.allIn(grid);
        String drawing = areaToDraw(
                        grid, span(height, occupants, OccupantState::row), span(width, occupants, OccupantState::col))
                .map(area -> GridText.mapOf(grid, area, occupant -> ClassLabels.withoutPackage(occupant.getClass())))
                .orElse("");
        return new WorldState(steps, width, height, message, occupants, drawing);
    }

    /** Returns a world's message, if the program has set one. This calls the program's code. */
    public static @Nullable String messageOf(World<?> world) {
        String message = world.getMessage();
        return USUAL_MESSAGE.equals(message) ? null : message;
    }

    /** Returns all of a grid that is small enough; or else what a window would show, if that is. */
    private static Optional<Area> areaToDraw(Grid<?> grid, IntSummaryStatistics rows, IntSummaryStatistics cols) {
        if (rows.getCount() == 0 || cols.getCount() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                        new Area(Math.min(0, rows.getMin()), Math.min(0, cols.getMin()), rows.getMax(), cols.getMax()))
                .filter(WorldState::isSmall)
                .or(() -> Optional.of(GridFraming.cellsIn(GridFraming.extentOf(grid)))
                        .filter(WorldState::isSmall));
    }

    private static boolean isSmall(Area area) {
        return (long) area.bottom() - area.top() < MOST_ROWS_DRAWN
                && (long) area.right() - area.left() < MOST_COLS_DRAWN;
    }

    private static IntSummaryStatistics span(
            int bound, List<OccupantState> occupants, ToIntFunction<OccupantState> axis) {
        return (bound > 0 ? IntStream.of(0, bound - 1) : occupants.stream().mapToInt(axis)).summaryStatistics();
    }
}
