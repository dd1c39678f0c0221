package karst.app.info;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;

class MazeStatisticsTest {

    @Test
    void agreesWithAFloodFill() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            double openShare = 0.3 + 0.8 * random.nextDouble();
            ChunkedMaze maze =
                    ChunkedMaze.of(1 + seed, 1 + random.nextInt(20), (row, col) -> random.nextDouble() < openShare);

            assertThat(MazeStatistics.of(maze)).as("seed %d", seed).isEqualTo(flooded(maze));
        }
    }

    private static MazeStatistics flooded(ChunkedMaze maze) {
        Set<Cell> seen = new HashSet<>();
        Deque<Cell> frontier = new ArrayDeque<>();
        long regions = 0;
        for (int index = 0; index < maze.getWidth() * maze.getHeight(); index++) {
            Cell first = new Cell(index / maze.getWidth(), index % maze.getWidth());
            if (maze.isOpen(first.row(), first.col()) && seen.add(first)) {
                regions++;
                frontier.add(first);
            }
            while (!frontier.isEmpty()) {
                neighbours(frontier.remove(), maze).stream().filter(seen::add).forEach(frontier::add);
            }
        }
        long deadEnds =
                seen.stream().filter(cell -> neighbours(cell, maze).size() == 1).count();
        return new MazeStatistics(seen.size(), regions, deadEnds);
    }

    private static List<Cell> neighbours(Cell cell, ChunkedMaze maze) {
        int row = cell.row();
        int col = cell.col();
        return Stream.of(new Cell(row - 1, col), new Cell(row + 1, col), new Cell(row, col - 1), new Cell(row, col + 1))
                .filter(next -> (maze.getOpenBits(next.row(), next.col()) & 1) != 0)
                .toList();
    }
}
