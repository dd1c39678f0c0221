package karst.path;

import java.util.Objects;
import java.util.function.Supplier;
import karst.maze.ChunkedMaze;
import karst.memory.MemoryBudget;
import karst.path.grid.ClearanceView;
import karst.path.query.NavigationCache;
import karst.path.query.QuerySettings;
import karst.path.query.TerrainCache;
import karst.path.step.Axis;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/** Turns a maze, moves and options into a finder's settings, and refuses by name what has no meaning together. */
final class FinderSetup {
    private static final long GIANT_MAZE_CELLS = 1L << 30;

    /** A giant world could feed a search for as long as the largest heap holds out. */
    private static final long GIANT_MAZE_SEARCH_BYTES = 1L << 29;

    private static final long LARGEST_SEARCH_BYTES = 1L << 33;

    /** Gives some links as they are now, in a maze of some size. */
    private record CurrentLinks(@Nullable Links links, int width, int height) implements Supplier<LinkTable> {
        @Override
        public LinkTable get() {
            return links == null ? LinkTable.NONE : links.tableWithin(width, height);
        }
    }

    private FinderSetup() {}

    /** Takes another finder's settings, and shares those of its caches that depend on nothing that differs. */
    static QuerySettings of(ChunkedMaze maze, Neighborhood moves, PathOptions options, @Nullable QuerySettings known) {
        PathOptions.Values values = options.values;
        checkShape(moves, values);
        checkSmoothing(moves, values);
        checkCosts(maze, values);
        StepRule rule = new StepRule(
                moves,
                values.corners.mostWalls(),
                axis("rows", maze.getHeight(), values.wrapsRows, moves.shiftsRows()),
                axis("columns", maze.getWidth(), values.wrapsCols, moves.shiftsCols()));
        boolean shares = known != null
                && known.ground().rule().equals(rule)
                && known.ground().moverSize().equals(values.moverSize);
        NavigationCache cache = known != null && shares
                ? known.cache()
                : new NavigationCache(new ClearanceView(maze, rule, values.moverSize), values.memory);
        Supplier<LinkTable> table = new CurrentLinks(values.links, maze.getWidth(), maze.getHeight());
        shares &= known != null
                && Objects.equals(known.costs(), values.costs)
                && known.links().equals(table);
        boolean capped = cache.ground().cellCount() > GIANT_MAZE_CELLS && values.memory.equals(MemoryBudget.DEFAULT);
        return new QuerySettings(
                cache,
                values.costs,
                values.stepCosts,
                table,
                values.nearest,
                values.smoothing,
                values.memory,
                capped ? GIANT_MAZE_SEARCH_BYTES : LARGEST_SEARCH_BYTES,
                known != null && shares ? known.terrain() : new TerrainCache());
    }

    /** Returns what some moves are called in a refusal. */
    static String nameOf(Neighborhood moves) {
        return switch (moves.shape()) {
            case HEX -> "hexes";
            case DIAMOND -> "staggered cells";
            case SQUARE ->
                moves.isUniform() ? "diagonals that cost 1" : moves.diagonals() == 0 ? "four moves" : "squares";
        };
    }

    private static void checkShape(Neighborhood moves, PathOptions.Values values) {
        if (values.corners != Corners.NEVER && moves.diagonals() == 0) {
            throw clash("cutting corners", nameOf(moves), "they have no diagonal steps");
        }
        if (!values.moverSize.isOneCell() && !moves.isSquare()) {
            throw clash("a large mover", nameOf(moves), "they form no rectangles");
        }
    }

    private static void checkSmoothing(Neighborhood moves, PathOptions.Values values) {
        if (values.smoothing && (!moves.isSquare() || moves.isUniform())) {
            throw clash("smoothing", nameOf(moves), "a line at any angle has no cost among them");
        }
        if (values.smoothing && values.stepCosts != null) {
            throw clash("smoothing", "step costs", "a line at any angle has no cost among them");
        }
    }

    private static void checkCosts(ChunkedMaze maze, PathOptions.Values values) {
        if (values.costs instanceof StoredCosts stored
                && (stored.map().getWidth() != maze.getWidth() || stored.map().getHeight() != maze.getHeight())) {
            throw new IllegalArgumentException("the costs are for "
                    + stored.map().getWidth() + " x " + stored.map().getHeight() + " cells, but the maze is "
                    + maze.getWidth() + " x " + maze.getHeight());
        }
    }

    private static Axis axis(String lines, int size, boolean wraps, boolean shifted) {
        if (wraps && shifted && size % 2 == 1) {
            throw new IllegalArgumentException(
                    "shifted " + lines + " can wrap around only if their number is even, and there are " + size);
        }
        if (wraps && size > Axis.MOST_WRAPPED) {
            throw new IllegalArgumentException(
                    "at most " + Axis.MOST_WRAPPED + " " + lines + " can wrap around, and there are " + size);
        }
        return new Axis(size, wraps);
    }

    private static IllegalArgumentException clash(String one, String other, String reason) {
        return new IllegalArgumentException(one + " cannot be used with " + other + ": " + reason);
    }
}
