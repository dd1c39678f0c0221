package karst.actors.runtime;

import info.gridworld.grid.Grid;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.UnaryOperator;
import karst.actors.store.GridInternals;
import karst.actors.store.ReplacementLink;
import org.jspecify.annotations.Nullable;

/**
 * The substitution of a run's map ({@code karst run --map}) for the program's own grids. The runner rewrites the
 * program's bytecode to call the static methods here by name. Thread-safe.
 */
public final class GridSubstitution {
    /** The links of grids that do not extend {@code AbstractGrid}, and so cannot hold their own. */
    private final IdentityHashMap<Grid<?>, ReplacementLink> links = new IdentityHashMap<>();

    private GridSubstitution() {}

    /** Returns the grid that a world is to have, if the calling thread's program gives it this one. */
    public static <E> Grid<E> inPlaceOf(Grid<E> own) {
        UnaryOperator<Grid<?>> map = RunContext.setup().map();
        if (map != null) {
            current().replace(own, map);
        }
        return successorOf(own);
    }

    /** Keeps the map from taking the place of a grid that the user has chosen. */
    public static void exempt(Grid<?> grid) {
        if (RunContext.setup().map() != null) {
            current().replace(grid, UnaryOperator.identity());
        }
    }

    /** Returns the grid that has taken another's place, or else the same. Rewritten code calls it before each use. */
    @SuppressWarnings("unchecked") // The new grid holds whatever the old one did.
    public static <E> Grid<E> successorOf(Grid<E> grid) {
        ReplacementLink link = linkOf(grid);
        Object successor = link == null ? null : link.successor();
        return successor == null ? grid : (Grid<E>) successor;
    }

    /** Comes before a cast in rewritten code: returns the other grid of a pair, if only that has the type. */
    public static @Nullable Object asType(@Nullable Object value, Class<?> type) {
        ReplacementLink link = (value instanceof Grid<?> grid && !type.isInstance(grid)) ? linkOf(grid) : null;
        if (link == null) {
            return value;
        }
        Object other = type.isInstance(link.original()) ? link.original() : link.successor();
        return type.isInstance(other) ? other : value;
    }

    /** Stands in for {@code ==} in rewritten code: a grid is the same as the one that took its place. */
    @SuppressWarnings("ReferenceEquality") // It is that very operator.
    public static boolean areSame(@Nullable Object one, @Nullable Object other) {
        return one == other
                || (one instanceof Grid<?> first
                        && other instanceof Grid<?> second
                        && successorOf(first) == successorOf(second));
    }

    /** Stands in for {@code equals} likewise. */
    public static boolean areEqual(Object one, @Nullable Object other) {
        return one.equals(other) || (one instanceof Grid<?> && areSame(one, other));
    }

    private static @Nullable ReplacementLink linkOf(Grid<?> grid) {
        ReplacementLink own = GridInternals.of(grid).replacement();
        return (own != null || RunContext.setup().map() == null)
                ? own
                : current().find(grid);
    }

    private static GridSubstitution current() {
        return RunContext.perProgram(GridSubstitution.class, GridSubstitution::new);
    }

    private synchronized void replace(Grid<?> own, UnaryOperator<Grid<?>> map) {
        if (linkFor(own).successor() == null) {
            Grid<?> successor = map.apply(own);
            linkFor(own).set(own, successor);
            linkFor(successor).set(own, successor);
        }
    }

    private ReplacementLink linkFor(Grid<?> grid) {
        return Objects.requireNonNullElseGet(
                GridInternals.of(grid).replacement(),
                () -> links.computeIfAbsent(grid, first -> new ReplacementLink()));
    }

    private synchronized @Nullable ReplacementLink find(Grid<?> grid) {
        return links.get(grid);
    }
}
