package karst.actors.store;

/**
 * The superclass of {@code AbstractGrid}, which holds the grid's {@link GridInternals}. It must have no member that a
 * subclass inherits, since a student's subclass may already use any name.
 */
public abstract class GridBase {
    final GridInternals internals = new GridInternals(new ReplacementLink());

    /** Makes a grid that shares nothing yet. */
    protected GridBase() {}
}
