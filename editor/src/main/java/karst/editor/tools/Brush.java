package karst.editor.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;
import karst.view.map.Viewport;

/**
 * A square brush: one cell from near, and from afar as many as it takes to leave a mark that can be seen.
 *
 * @param shift its side is two to this power
 */
record Brush(int shift) {
    private static final double LEAST_PIXELS = 2;
    private static final int LARGEST_SHIFT = 8;

    /** Returns the brush for so many pixels to a cell; or none, where a stroke would be millions of cells. */
    static Optional<Brush> at(double scale) {
        int shift = Viewport.detailShift(scale / LEAST_PIXELS);
        return shift <= LARGEST_SHIFT ? Optional.of(new Brush(shift)) : Optional.empty();
    }

    Area stamp(ChunkedMaze maze, Cell cell) {
        return Areas.square(maze, cell.row() >> shift, cell.col() >> shift, shift);
    }

    /**
     * Returns the brush's stamps along a line. Each shares a side with the last, so that an erased line can be walked.
     */
    List<Area> stroke(ChunkedMaze maze, Cell from, Cell to) {
        int top = from.row() >> shift;
        int left = from.col() >> shift;
        int down = (to.row() >> shift) - top;
        int across = (to.col() >> shift) - left;
        List<Area> stamps = new ArrayList<>(List.of(stamp(maze, from)));
        int rows = 0;
        int cols = 0;
        while (rows < Math.abs(down) || cols < Math.abs(across)) {
            // Whichever border the line crosses next.
            if ((2L * rows + 1) * Math.abs(across) < (2L * cols + 1) * Math.abs(down)) {
                rows++;
            } else {
                cols++;
            }
            stamps.add(
                    Areas.square(maze, top + rows * Integer.signum(down), left + cols * Integer.signum(across), shift));
        }
        return stamps;
    }
}
