package karst.classroom.grade;

import java.io.IOException;
import java.io.Serializable;
import karst.maze.ChunkedMaze;

/** The maze of {@code --map}, in a form that can be sent to a submission's JVM. */
public interface MazeSource extends Serializable {
    /** Returns the maze. */
    ChunkedMaze read() throws IOException;
}
