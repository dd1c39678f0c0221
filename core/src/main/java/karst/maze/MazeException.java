package karst.maze;

/** A maze was asked for something that it cannot do. */
public class MazeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception without a message. */
    public MazeException() {}

    /** Makes an exception with a message. */
    public MazeException(String message) {
        super(message);
    }
}
