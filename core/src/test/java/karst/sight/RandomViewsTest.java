package karst.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.FloorPlan;
import org.junit.jupiter.api.Test;

/** Compares views of random maps with {@link PlainSight}, and checks that sight is mutual. */
class RandomViewsTest {

    private static ChunkedMaze randomMaze(int width, int height, Random random) {
        double walls = random.nextDouble() * random.nextDouble() * 0.6;
        return ChunkedMaze.of(width, height, (row, col) -> random.nextDouble() >= walls);
    }

    private static List<Cell> cellsOf(ChunkedMaze maze, int margin) {
        List<Cell> cells = new ArrayList<>();
        for (int row = -margin; row < maze.getHeight() + margin; row++) {
            for (int col = -margin; col < maze.getWidth() + margin; col++) {
                cells.add(new Cell(row, col));
            }
        }
        return cells;
    }

    private static boolean isInside(ChunkedMaze maze, int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth();
    }

    @Test
    void viewIsWhatRaysReach() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            ChunkedMaze maze = randomMaze(1 + random.nextInt(45), 1 + random.nextInt(25), random);
            FloorPlan plane = (row, col) -> isInside(maze, row, col) && maze.isOpen(row, col);
            PlainSight plain = new PlainSight(plane, "none");
            FieldOfView view = FieldOfView.over(maze);
            for (int turn = 0; turn < 3; turn++) {
                Cell viewer = new Cell(random.nextInt(maze.getHeight()), random.nextInt(maze.getWidth()));
                int radius = random.nextInt(22);
                List<Cell> expected = cellsOf(maze, 0).stream()
                        .filter(cell -> plain.sees(viewer, cell, radius))
                        .toList();

                view.compute(viewer, radius);

                assertThat(view.cells()).as("seed %d", seed).isEqualTo(expected);
                assertThat(cellsOf(maze, 2).stream().filter(view::isVisible).toList())
                        .as("seed %d", seed)
                        .isEqualTo(expected);
                assertThat(cellsOf(maze, 2).stream()
                                .filter(cell -> view.canSee(viewer, cell, radius))
                                .toList())
                        .as("seed %d", seed)
                        .isEqualTo(expected);
            }
        }
    }
}
