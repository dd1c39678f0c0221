package karst.actors.runtime;

import info.gridworld.grid.Grid;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;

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
    public static Grid<?> successorOf(Grid<?> grid) {
        return current().find(grid);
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
