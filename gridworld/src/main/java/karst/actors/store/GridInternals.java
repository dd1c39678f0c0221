package karst.actors.store;

import org.jspecify.annotations.Nullable;

/**
 * What a grid shares with the rest of this module beyond the {@code Grid} interface: its storage, its writes, and its
 * link to a replacement. A grid's constructor fills it in, and any other package reads it through {@link #of}.
 *
 * <p>Storage is shared only for the methods that the grid's class has not overridden, so no subclass can tell that it
 * was bypassed. Where an accessor returns null, the caller must use the {@code Grid} interface.
 */
public final class GridInternals {
    /** Stands for every grid that does not extend {@code AbstractGrid}, and shares nothing. */
    private static final GridInternals NONE = new GridInternals(null);

    private final @Nullable ReplacementLink replacement;
    private @Nullable Occupants<?> forCells;
    private @Nullable Occupants<?> forListing;
    private @Nullable Occupants<?> forNeighbors;
    private @Nullable MazeOccupancy<?> mazeOccupancy;
    private boolean reportsAllWrites;
    private @Nullable WriteListener writeListener;

    /** A listener to every {@code put} and {@code remove} of one grid. */
    @FunctionalInterface
    public interface WriteListener {
        /** Is called after a cell has been written. Null stands for no occupant. */
        void written(int row, int col, @Nullable Object before, @Nullable Object after);
    }

    GridInternals(@Nullable ReplacementLink replacement) {
        this.replacement = replacement;
    }

    /** Returns the internals of any grid. Those of a foreign grid, or of null, are empty. */
    public static GridInternals of(@Nullable Object grid) {
        return grid instanceof GridBase own ? own.internals : NONE;
    }

    /**
     * Shares the storage of a bounded grid whose sizes, {@code isValid} and {@code get} are not overridden.
     *
     * @param listsOccupied whether it also gives the same answer as {@code getOccupiedLocations}
     * @param listsNeighbors whether it also gives the same answers as the methods about adjacent cells
     */
    public static void shareOccupants(
            GridBase grid, Occupants<?> occupants, boolean listsOccupied, boolean listsNeighbors) {
        grid.internals.forCells = occupants;
        grid.internals.forListing = listsOccupied ? occupants : null;
        grid.internals.forNeighbors = listsNeighbors ? occupants : null;
    }

    /** Shares the storage of a {@code MazeGrid}. */
    public static void shareMaze(GridBase grid, MazeOccupancy<?> occupancy) {
        grid.internals.mazeOccupancy = occupancy;
    }

    /** Declares that a grid's occupants change only by the writes that it {@linkplain #reportWrite reports}. */
    public static void shareWrites(GridBase grid) {
        grid.internals.reportsAllWrites = true;
    }

    /** Passes a grid's write on to the two occupants that it concerns, and then to the grid's own listener. */
    public static void reportWrite(GridBase grid, int row, int col, @Nullable Object before, @Nullable Object after) {
        if (before instanceof OccupantBase removed) {
            removed.placementListener.removed(removed, grid, row, col, after != null);
        }
        if (after instanceof OccupantBase placed) {
            placed.placementListener.placed(placed, grid, row, col);
        }
        WriteListener listener = grid.internals.writeListener;
        if (listener != null) {
            listener.written(row, col, before, after);
        }
    }

    /** Returns a bounded grid's storage, if it may stand in for the sizes, {@code isValid} and {@code get}. */
    public @Nullable Occupants<?> occupantsForCells() {
        return forCells;
    }

    /** Returns the same, if it may also stand in for {@code getOccupiedLocations}. */
    public @Nullable Occupants<?> occupantsForListing() {
        return forListing;
    }

    /** Returns the same, if it may also stand in for the methods about adjacent cells. */
    public @Nullable Occupants<?> occupantsForNeighbors() {
        return forNeighbors;
    }

    /** Tells whether the grid is a {@code MazeGrid}. */
    public boolean isMaze() {
        return mazeOccupancy != null;
    }

    /** Returns the storage of a {@code MazeGrid}, or null for any other grid. */
    public @Nullable MazeOccupancy<?> mazeOccupancy() {
        return mazeOccupancy;
    }

    /** Tells whether a {@link WriteListener} would hear of every change to the grid's occupants. */
    public boolean reportsAllWrites() {
        return reportsAllWrites;
    }

    /** Returns the grid's one listener, if it has any. */
    public @Nullable WriteListener writeListener() {
        return writeListener;
    }

    /** Sets the one listener of a grid that {@link #reportsAllWrites}. It then lives as long as the grid. */
    public void setWriteListener(WriteListener listener) {
        writeListener = listener;
    }

    /** Returns the link to the grid's replacement, or null for a foreign grid, which has nowhere to keep one. */
    public @Nullable ReplacementLink replacement() {
        return replacement;
    }
}
