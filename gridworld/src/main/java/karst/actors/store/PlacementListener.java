package karst.actors.store;

/** A listener to the writes by which Karst's own grids put an occupant in a cell, or take it out. */
public interface PlacementListener {
    /** Returns an occupant's listener. */
    static PlacementListener of(OccupantBase occupant) {
        return occupant.placementListener;
    }

    /** Replaces an occupant's listener. */
    static void set(OccupantBase occupant, PlacementListener listener) {
        occupant.placementListener = listener;
    }

    /** Is called after a grid's {@code put} has stored the occupant in a cell. */
    void placed(OccupantBase occupant, GridBase grid, int row, int col);

    /** Is called after a grid's {@code remove} has emptied the occupant's cell, or {@code put} has overwritten it. */
    void removed(OccupantBase occupant, GridBase grid, int row, int col, boolean isOverwritten);
}
