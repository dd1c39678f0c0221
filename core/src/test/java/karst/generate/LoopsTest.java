package karst.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import karst.maze.ChunkedMaze;
import karst.maze.DimensionException;
import org.junit.jupiter.api.Test;

class LoopsTest {

    @Test
    void opensItsShareOfTheInnerWalls() {
        // A tree through 8 x 6 rooms leaves 7 x 5 inner walls.
        Dice dice = new Dice(4);
        for (int walls = 0; walls <= 35; walls++) {
            ChunkedMaze maze = Generator.BACKTRACKER.generate(17 + walls % 2, 13, dice);

            Loops.open(maze, walls / 35.0, dice);

            assertThat(MazeMetrics.of(maze).loops()).isEqualTo(walls);
        }
    }

    @Test
    void endlessMazeIsRefusedAtOnce() {
        ChunkedMaze maze = Generator.ENDLESS.generate(60_000_000, 60_000_000, 1);

        assertThatThrownBy(() -> Loops.open(maze, 0.1, new Dice(1))).isInstanceOf(DimensionException.class);
    }
}
