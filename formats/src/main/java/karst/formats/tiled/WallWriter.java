package karst.formats.tiled;

import java.util.ArrayList;
import java.util.List;
import karst.formats.file.InvalidFileException;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** Writes the walls that a rasterizer finds: cells that a shape covers, and gaps that a thin one passes through. */
final class WallWriter {
    private static final int BYTES_PER_GAP = 96;

    /** Two neighbours with a shape between their centres. */
    private record Gap(Cell nearer, Cell other) {}

    private final ChunkedMaze maze;
    private final ReadBudget budget;
    private final CellRunWriter walls;
    private final List<Gap> gaps = new ArrayList<>();

    WallWriter(ChunkedMaze maze, ReadBudget budget) {
        this.maze = maze;
        this.budget = budget;
        this.walls = new CellRunWriter(maze, false, budget);
    }

    /** Blocks the part of a row, from one column up to another, that is in the maze. */
    void block(long row, long from, long to) throws InvalidFileException {
        walls.set(row, from, to);
    }

    /** Blocks the nearer of two neighbours in the end, unless the other is a wall by then. */
    void addGap(Cell nearer, Cell other) throws InvalidFileException {
        budget.keep(BYTES_PER_GAP);
        gaps.add(new Gap(nearer, other));
    }

    /** Closes the gaps that no wall has closed, once all other walls are there. */
    void finish() throws InvalidFileException {
        walls.flush();
        for (Gap gap : gaps) {
            Cell cell = gap.nearer();
            if (maze.isOpen(gap.other().row(), gap.other().col())) {
                walls.set(cell.row(), cell.col(), cell.col() + 1L);
                walls.flush();
            }
        }
    }
}
