package karst.maze;

/** A maze was given a side below 1, or more cells than its kind can hold. */
public class DimensionException extends MazeException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception without a message. */
    public DimensionException() {}

    /** Makes an exception with a message, which should give the size and the allowed range. */
    public DimensionException(String message) {
        super(message);
    }
}
