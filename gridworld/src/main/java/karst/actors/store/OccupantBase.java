package karst.actors.store;

/**
 * The superclass of {@code Actor}, which holds the actor's {@link PlacementListener}. Like {@link GridBase}, it must
 * have no member that a subclass inherits; that is why an actor cannot implement the listener itself.
 */
public abstract class OccupantBase {
    PlacementListener placementListener;

    /** Makes an occupant with its first listener. */
    protected OccupantBase(PlacementListener listener) {
        placementListener = listener;
    }
}
