package karst.actors.store;

import org.jspecify.annotations.Nullable;

/**
 * One grid's link to the grid that took its place under {@code karst run --map}, or whose place it took. Each grid
 * holds its own, so that the two are collected together once the program has dropped both.
 */
public final class ReplacementLink {
    private volatile @Nullable Object original;
    private volatile @Nullable Object successor;

    /** Notes both grids of a pair. They are the same grid if it is never to be replaced. */
    public void set(Object own, Object inItsPlace) {
        original = own;
        successor = inItsPlace;
    }

    /** Returns the pair's old grid, or null if there is no pair. */
    public @Nullable Object original() {
        return original;
    }

    /** Returns the pair's new grid, or null if there is no pair. */
    public @Nullable Object successor() {
        return successor;
    }
}
