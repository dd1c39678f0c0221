package karst.actors.runtime;

import info.gridworld.grid.Grid;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.UnaryOperator;
import karst.actors.store.Replacement;
import org.jspecify.annotations.Nullable;

/** Which of a program's grids have given way to the map of its run, and to which grids. Thread-safe. */
public final class Relocation {
    /** The links of grids that do not extend {@code AbstractGrid}, and so cannot hold their own. */
    private final IdentityHashMap<Grid<?>, Replacement> links = new IdentityHashMap<>();

    private Relocation() {}

    /** Returns the grid that a world is to have, if the calling thread's program gives it this one. */
    public static <E> Grid<E> inPlaceOf(Grid<E> own) {
        UnaryOperator<Grid<?>> map = Run.setup().map();
        if (map != null) {
            current().replace(own, map);
        }
        return successorOf(own);
    }

    /** Keeps the map from taking the place of a grid that the user has chosen. */
    public static void exempt(Grid<?> grid) {
        if (Run.setup().map() != null) {
            current().replace(grid, UnaryOperator.identity());
        }
    }

    /** Returns the grid that has taken another's place, or else the same. Rewritten code calls it before each use. */
    @SuppressWarnings("unchecked") // The new grid holds whatever the old one did.
    public static <E> Grid<E> successorOf(Grid<E> grid) {
        Replacement link = linkOf(grid);
        Object successor = link == null ? null : link.successor();
        return successor == null ? grid : (Grid<E>) successor;
    }

    /** Comes before a cast in rewritten code: returns the other grid of a pair, if only that has the type. */
    public static @Nullable Object asType(@Nullable Object value, Class<?> type) {
        Replacement link = (value instanceof Grid<?> grid && !type.isInstance(grid)) ? linkOf(grid) : null;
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

    private static @Nullable Replacement linkOf(Grid<?> grid) {
        Replacement own = Replacement.of(grid);
        return (own != null || Run.setup().map() == null) ? own : current().find(grid);
    }

    private static Relocation current() {
        return Run.partOfProgram(Relocation.class, Relocation::new);
    }

    private synchronized void replace(Grid<?> own, UnaryOperator<Grid<?>> map) {
        if (linkFor(own).successor() == null) {
            Grid<?> successor = map.apply(own);
            linkFor(own).set(own, successor);
            linkFor(successor).set(own, successor);
        }
    }

    private Replacement linkFor(Grid<?> grid) {
        return Objects.requireNonNullElseGet(
                Replacement.of(grid), () -> links.computeIfAbsent(grid, first -> new Replacement()));
    }

    private synchronized @Nullable Replacement find(Grid<?> grid) {
        return links.get(grid);
    }
}
