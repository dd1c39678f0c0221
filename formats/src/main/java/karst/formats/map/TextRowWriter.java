package karst.formats.map;

import java.io.IOException;
import java.io.OutputStream;
import karst.maze.ChunkedMaze;

/** Writes a maze as a line for each row and a character for each cell. */
public final class TextRowWriter {
    private TextRowWriter() {}

    /** Writes all rows. The symbols are ASCII, and the separator, which may be empty, goes between cells. */
    public static void write(ChunkedMaze maze, char open, char wall, String separator, OutputStream out)
            throws IOException {
        int stride = 1 + separator.length();
        byte[] piece = new byte[Long.SIZE * stride];
        for (int index = 0; index < piece.length; index++) {
            piece[index] = (byte) (index % stride == 0 ? open : separator.charAt(index % stride - 1));
        }
        RowScanner scan = new RowScanner(maze);
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int left = 0; left < maze.getWidth(); left += Long.SIZE) {
                long bits = scan.openBits(row, left);
                int cells = Math.min(Long.SIZE, maze.getWidth() - left);
                for (int cell = 0; cell < cells; cell++) {
                    piece[cell * stride] = (byte) ((bits >>> cell & 1) != 0 ? open : wall);
                }
                out.write(piece, 0, cells * stride - (left + cells == maze.getWidth() ? separator.length() : 0));
            }
            out.write('\n');
        }
    }
}
