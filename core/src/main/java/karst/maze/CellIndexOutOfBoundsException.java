package karst.maze;

/** A row or column lies outside the maze. */
public class CellIndexOutOfBoundsException extends MazeException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception without a message. */
    public CellIndexOutOfBoundsException() {}

    /** Makes an exception with a message, which should give the index and the allowed range. */
    public CellIndexOutOfBoundsException(String message) {
        super(message);
    }
}
