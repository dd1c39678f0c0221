package karst.editor.tools;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.view.map.Areas;
import karst.view.map.CellLayout;
import karst.view.map.Viewport;

/**
 * A square brush: one cell from near, and from afar as many as it takes to leave a mark that can be seen.
 *
 * @param shift its side is two to this power
 */
record Brush(int shift) {
    private static final double LEAST_PIXELS = 2;
    private static final int LARGEST_SHIFT = 8;

    /** The centres of cells that share a side are 1 apart, and all others more than this. */
    private static final double SIDE_BY_SIDE = 1.2;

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
    List<Area> stroke(ChunkedMaze maze, Moves moves, Cell from, Cell to) {
        if (shift == 0 && !moves.isSquare()) {
            return cellsAlong(maze, moves, from, to).stream()
                    .map(cell -> stamp(maze, cell))
                    .toList();
        }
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

    /** Returns the parts of a stamp that lie beyond an earlier one. */
    static List<Area> beyond(Area earlier, Area stamp) {
        Area shared = stamp.overlap(earlier).orElse(null);
        if (shared == null) {
            return List.of(stamp);
        }
        List<Area> parts = new ArrayList<>();
        if (stamp.top() < shared.top()) {
            parts.add(new Area(stamp.top(), stamp.left(), shared.top() - 1, stamp.right()));
        }
        if (stamp.bottom() > shared.bottom()) {
            parts.add(new Area(shared.bottom() + 1, stamp.left(), stamp.bottom(), stamp.right()));
        }
        if (stamp.left() < shared.left()) {
            parts.add(new Area(shared.top(), stamp.left(), shared.bottom(), shared.left() - 1));
        }
        if (stamp.right() > shared.right()) {
            parts.add(new Area(shared.top(), shared.right() + 1, shared.bottom(), stamp.right()));
        }
        return parts;
    }

    /** Returns the cells of a map along a line, on a grid of any shape. */
    private static List<Cell> cellsAlong(ChunkedMaze maze, Moves moves, Cell from, Cell to) {
        CellLayout layout = CellLayout.of(moves);
        Line2D line = new Line2D.Double(layout.centreOf(from), layout.centreOf(to));
        Area whole = Areas.whole(maze);
        Comparator<Cell> best = Comparator.comparing((Cell cell) -> !Areas.contains(whole, cell))
                .thenComparingDouble(cell -> line.ptSegDist(layout.centreOf(cell)));
        List<Cell> cells = new ArrayList<>(List.of(from));
        for (Cell at = from; !at.equals(to); cells.add(at)) {
            Point2D here = layout.centreOf(at);
            at = moves.neighbors(at).stream()
                    .filter(next -> layout.centreOf(next).distance(here) < SIDE_BY_SIDE)
                    .filter(next -> layout.centreOf(next).distance(line.getP2()) < here.distance(line.getP2()))
                    .min(best)
                    .orElse(to);
        }
        return cells.stream().filter(cell -> Areas.contains(whole, cell)).toList();
    }
}
