package karst.actors.runtime;

import info.gridworld.grid.Grid;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Which of a program's grids have given way to the map of its run, and to which grids. Thread-safe. */
public final class Relocation {
    private final IdentityHashMap<Grid<?>, Grid<?>> successors = new IdentityHashMap<>();

    private Relocation() {}

    /** Returns the grid that a world is to have, if the calling thread's program gives it this one. */
    @SuppressWarnings("unchecked") // The new grid holds whatever the old one did.
    public static <E> Grid<E> inPlaceOf(Grid<E> own) {
        UnaryOperator<Grid<?>> map = Run.setup().map();
        return map == null ? own : (Grid<E>) current().replace(own, map);
    }

    /** Returns the grid that has taken another's place, or else the same. Rewritten code calls it before each use. */
    @SuppressWarnings("unchecked") // Likewise.
    public static <E> Grid<E> successorOf(Grid<E> grid) {
        return Run.setup().map() == null ? grid : (Grid<E>) current().find(grid);
    }

    /** Stands in for {@code ==} in rewritten code: a grid is the same as the one that took its place. */
    @SuppressWarnings("ReferenceEquality") // It is that very operator.
    public static boolean areSame(@Nullable Object one, @Nullable Object other) {
        return one == other
                || (one instanceof Grid<?> first
                        && other instanceof Grid<?> second
                        && successorOf(first) == successorOf(second));
    }

    private static Relocation current() {
        return Run.partOfProgram(Relocation.class, Relocation::new);
    }

    private synchronized Grid<?> replace(Grid<?> own, UnaryOperator<Grid<?>> map) {
        if (!successors.containsKey(own)) {
            Grid<?> successor = map.apply(own);
            successors.put(own, successor);
            successors.put(successor, successor);
        }
        return find(own);
    }

    private synchronized Grid<?> find(Grid<?> grid) {
        return successors.getOrDefault(grid, grid);
    }
}
