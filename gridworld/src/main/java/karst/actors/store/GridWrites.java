package karst.actors.store;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Passes on each {@code put} and {@code remove} of one of Karst's own grids: to {@code Actor}, which notes those that
 * go behind an actor's back, and to the index that trackers keep of the grid. GridWorld's classes can gain no public
 * or protected member for that.
 */
public final class GridWrites {
    private static final List<Function<Object, @Nullable GridWrites>> OPENERS = new CopyOnWriteArrayList<>();
    private static volatile @Nullable Listener ofAllGrids;

    private @Nullable Listener listener;

    /** Hears of writes. */
    @FunctionalInterface
    public interface Listener {
        /** Hears that a cell has been written. Null stands for no occupant. */
        void wrote(Object grid, int row, int col, @Nullable Object before, @Nullable Object after);
    }

    /** Makes one that nothing listens to yet. */
    public GridWrites() {}

    /** Is called by each class of grid, with the way to its private instance. */
    public static void provide(Function<Object, @Nullable GridWrites> opener) {
        OPENERS.add(opener);
    }

    /** Returns a grid's writes, if they tell all that its {@code get} and its list of occupants would; else null. */
    public static @Nullable GridWrites of(Object grid) {
        for (Function<Object, @Nullable GridWrites> opener : OPENERS) {
            GridWrites writes = opener.apply(grid);
            if (writes != null) {
                return writes;
            }
        }
        return null;
    }

    /** Sets the one listener to every grid. */
    public static void listenToAll(Listener all) {
        ofAllGrids = all;
    }

    /** Returns the one listener to this grid alone, if it has one. */
    public @Nullable Listener listener() {
        return listener;
    }

    /** Sets that listener, which then lives as long as the grid. */
    public void listen(Listener own) {
        listener = own;
    }

    /** Is called by the grid after each write. */
    public void wrote(Object grid, int row, int col, @Nullable Object before, @Nullable Object after) {
        Listener all = ofAllGrids;
        if (all != null) {
            all.wrote(grid, row, col, before, after);
        }
        if (listener != null) {
            listener.wrote(grid, row, col, before, after);
        }
    }
}
