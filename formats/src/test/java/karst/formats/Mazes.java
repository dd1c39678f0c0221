package karst.formats;

import java.util.Random;
import java.util.StringJoiner;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;

/** Mazes for tests, and their pictures. */
public final class Mazes {
    private Mazes() {}

    public static ChunkedMaze random(int width, int height, double openShare, Random random) {
        return ChunkedMaze.of(width, height, (row, col) -> random.nextDouble() < openShare);
    }

    /** Draws the rows with {@code /} between them. */
    public static String drawn(Maze maze) {
        StringJoiner rows = new StringJoiner("/");
        for (int row = 0; row < maze.getHeight(); row++) {
            StringBuilder cells = new StringBuilder();
            for (int col = 0; col < maze.getWidth(); col++) {
                cells.append(maze.isOpen(row, col) ? '.' : '#');
            }
            rows.add(cells);
        }
        return rows.toString();
    }
}
