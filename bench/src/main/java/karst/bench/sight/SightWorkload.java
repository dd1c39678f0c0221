package karst.bench.sight;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** A map, and the open cells from which it is viewed. */
record SightWorkload(ChunkedMaze maze, List<Cell> viewers) {
    static final int RADIUS = 20;

    /** Reads a map, and picks the same cells each time. */
    static SightWorkload read(Path map, int viewers) throws IOException {
        ChunkedMaze maze = MapFile.read(map).maze();
        Random random = new Random(1);
        return new SightWorkload(
                maze,
                Stream.generate(() -> new Cell(random.nextInt(maze.getHeight()), random.nextInt(maze.getWidth())))
                        .filter(cell -> maze.isOpen(cell.row(), cell.col()))
                        .limit(viewers)
                        .toList());
    }

    boolean isOpen(int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth() && maze.isOpen(row, col);
    }
}
