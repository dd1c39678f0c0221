package karst.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every maze must do. Each implementation's test extends this. */
abstract class MazeContract {

    abstract Maze make(int width, int height);

    abstract Maze make(int width, int height, boolean defaultValue);

    /** Returns the number of stored cells, for the kinds of maze that count them. */
    OptionalLong storedCellCount(Maze maze) {
        return OptionalLong.empty();
    }

    @Test
    void newMazeIsOpenUnlessToldOtherwise() {
        Maze maze = make(5, 4);

        assertThat(maze.getWidth()).isEqualTo(5);
        assertThat(maze.getHeight()).isEqualTo(4);
        assertThat(maze.getDefaultValue()).isTrue();
        assertThat(maze).hasSize(20).containsOnly(true);
        assertThat(make(5, 4, false)).hasSize(20).containsOnly(false);
    }

    @ParameterizedTest
    @CsvSource({"0, 3, width 0", "3, 0, height 0", "-1, 3, width -1", "-2, -2, width -2"})
    void sideBelowOneIsRefused(int width, int height, String culprit) {
        assertThatThrownBy(() -> make(width, height))
                .isInstanceOf(DimensionException.class)
                .isInstanceOf(MazeException.class)
                .hasMessage(culprit + " is outside 1 to 2147483647");
    }

    @ParameterizedTest
    @CsvSource({
        "-1, 0, row -1 is outside 0 to 3",
        "4, 0, row 4 is outside 0 to 3",
        "1, -1, column -1 is outside 0 to 4",
        "0, 5, column 5 is outside 0 to 4"
    })
    void cellOutsideIsRefusedEvenWhenWritingTheDefault(int row, int col, String message) {
        Maze maze = make(5, 4);

        assertThatThrownBy(() -> maze.isOpen(row, col))
                .isInstanceOf(CellIndexOutOfBoundsException.class)
                .hasMessage(message);
        assertThatThrownBy(() -> maze.setCell(row, col, true)).hasMessage(message);
        assertThatThrownBy(() -> maze.setCell(row, col, false)).hasMessage(message);
        assertThat(maze).containsOnly(true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void clearForgetsEveryCellAndSetsTheDefault(boolean newDefault) {
        Maze maze = make(3, 2);
        maze.setCell(1, 1, false);

        maze.clear(newDefault);

        assertThat(maze.getDefaultValue()).isEqualTo(newDefault);
        assertThat(maze).hasSize(6).containsOnly(newDefault);
    }

    @Test
    void iteratorGoesRowByRow() {
        Maze maze = make(3, 2);
        maze.setCell(1, 2, false);
        maze.setCell(0, 1, false);

        assertThat(maze).containsExactly(true, false, true, true, true, false);
    }

    @Test
    void iteratorEndsAndCannotRemove() {
        Iterator<Boolean> cells = make(1, 1).iterator();

        assertThat(cells.next()).isTrue();
        assertThatThrownBy(cells::remove).isInstanceOf(UnsupportedOperationException.class);
        assertThat(cells.hasNext()).isFalse();
        assertThatThrownBy(cells::next).isInstanceOf(NoSuchElementException.class);
    }

    @ParameterizedTest(name = "{0} x {1}")
    @CsvSource({"1, 1", "1, 70", "70, 1", "5, 4", "63, 3", "64, 65", "65, 64", "129, 66"})
    void randomEditsMatchAPlainList(int width, int height) {
        Random random = new Random(31L * width + height);
        boolean background = random.nextBoolean();
        Maze maze = make(width, height, background);
        List<Boolean> model = new ArrayList<>(Collections.nCopies(width * height, background));

        for (int edit = 1; edit <= 3_000; edit++) {
            int index = random.nextInt(model.size());
            boolean value = random.nextBoolean();
            assertThat(maze.isOpen(index / width, index % width)).isEqualTo(model.get(index));
            if (random.nextInt(700) == 0) {
                background = value;
                maze.clear(value);
                Collections.fill(model, value);
            } else {
                maze.setCell(index / width, index % width, value);
                model.set(index, value);
            }
            if (edit % 250 == 0) {
                long differing = Collections.frequency(model, !background);
                assertThat(maze).as("after edit %d", edit).containsExactlyElementsOf(model);
                storedCellCount(maze).ifPresent(count -> assertThat(count).isEqualTo(differing));
            }
        }
    }
}
