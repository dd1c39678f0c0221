package karst.classroom.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import org.junit.jupiter.api.Test;

class WallSnapshotTest {
    private static final int SIDE = 700;

    @Test
    void firstDifferenceIsThatOfAScanHoweverTheWallsAreStored() throws IOException {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            ChunkedMaze one = new ChunkedMaze(SIDE, SIDE, random.nextBoolean());
            edit(one, 5, random);
            ChunkedMaze other = random.nextBoolean()
                    ? ChunkedMaze.copyOf(one)
                    : ChunkedMaze.of(SIDE - (seed % 7 == 0 ? random.nextInt(99) : 0), SIDE, one::isOpen);
            edit(other, seed % 3, random);

            assertThat(WallSnapshot.of(one).firstDifferenceFrom(writtenAndRead(other)))
                    .as("seed %d", seed)
                    .isEqualTo(scan(one, other));
        }
    }

    @Test
    void giantMazesAreComparedWithoutAScan() throws IOException {
        int last = Integer.MAX_VALUE - 1;
        ChunkedMaze filled = new ChunkedMaze(last + 1, last + 1, true);
        filled.fill(new Cell(0, 0), new Cell(last, last), false);
        ChunkedMaze solid = new ChunkedMaze(last + 1, last + 1, false);

        assertThat(WallSnapshot.of(filled).firstDifferenceFrom(writtenAndRead(solid)))
                .isEmpty();
        solid.setCell(last, last, true);
        assertThat(WallSnapshot.of(filled).firstDifferenceFrom(writtenAndRead(solid)))
                .contains(new Cell(last, last));
    }

    private static void edit(ChunkedMaze maze, int edits, Random random) {
        for (int edit = 0; edit < edits; edit++) {
            Cell corner = new Cell(random.nextInt(SIDE), random.nextInt(maze.getWidth()));
            Cell opposite = new Cell(random.nextInt(SIDE), random.nextInt(maze.getWidth()));
            maze.fill(corner, random.nextBoolean() ? corner : opposite, random.nextBoolean());
        }
    }

    private static WallSnapshot writtenAndRead(ChunkedMaze maze) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        WallSnapshot.of(maze).writeTo(new DataOutputStream(bytes));
        return WallSnapshot.readFrom(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));
    }

    private static Optional<Cell> scan(Maze one, Maze other) {
        for (int row = 0; row < SIDE; row++) {
            for (int col = 0; col < SIDE; col++) {
                if (one.isOpen(row, col) != (col >= other.getWidth() || other.isOpen(row, col))) {
                    return Optional.of(new Cell(row, col));
                }
            }
        }
        return Optional.empty();
    }
}
