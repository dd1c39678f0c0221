package karst.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import karst.generate.Generator;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.text.Refusal;
import karst.view.map.Areas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoHistoryTest {
    private static final int GIANT = 60_000_000;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void undoAndRedoRetraceRandomEditsOfEverySize(int seed) {
        Random random = new Random(seed);
        int side = seed % 3 == 0 ? 1_500 : 4_500;
        ChunkedMaze maze = seed % 3 == 0
                ? Generator.ENDLESS.generate(side, side, seed)
                : new ChunkedMaze(side, side, seed % 2 == 0);
        UndoHistory history = new UndoHistory(maze);
        List<Long> states = new ArrayList<>(List.of(fingerprint(maze)));
        while (states.size() < 12) {
            long before = history.state();
            for (int fill = 0; fill < 3; fill++) {
                Cell corner = new Cell(random.nextInt(side), random.nextInt(side));
                Cell opposite = random.nextBoolean() ? corner : new Cell(random.nextInt(side), random.nextInt(side));
                history.fill(Area.between(corner, opposite), random.nextBoolean());
            }
            history.commit();
            if (history.state() != before) {
                states.add(fingerprint(maze));
            }
        }

        for (int index = states.size() - 2; index >= 0; index--) {
            history.undo();
            assertThat(fingerprint(maze)).isEqualTo(states.get(index));
        }
        for (long state : states.subList(1, states.size())) {
            history.redo();
            assertThat(fingerprint(maze)).isEqualTo(state);
        }
    }

    @Test
    void aGiantFillIsUndoneWithinAFewKilobytes() {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        UndoHistory history = new UndoHistory(world, 20_000);
        edit(history, new Area(7, 7, 7, 7), false);
        edit(history, new Area(1_001, 1_003, 10_001_000, 10_001_002), false);
        edit(history, new Area(5_000_000, 5_000_000, 5_000_000, 5_000_000), true);
        edit(history, Areas.whole(world), true);

        history.undo();
        assertThat(world.getStoredCellCount()).isEqualTo(100_000_000_000_000L);
        assertThat(world.isOpen(5_000_000, 5_000_000)).isTrue();
        assertThat(undoAll(history)).isEqualTo(3);
        assertThat(world.getStoredCellCount()).isZero();
    }

    @Test
    void forgetsTheOldestEditsBeyondItsNumber() {
        ChunkedMaze maze = new ChunkedMaze(2_000, 1);
        UndoHistory history = new UndoHistory(maze);
        for (int col = 0; col < UndoHistory.MOST_EDITS + 5; col++) {
            edit(history, new Area(0, col, 0, col), false);
        }

        assertThat(undoAll(history)).isEqualTo(UndoHistory.MOST_EDITS);
        assertThat(maze.getStoredCellCount()).isEqualTo(5);
    }

    @Test
    void keepsTheLatestEditWhateverItWeighs() {
        UndoHistory history = new UndoHistory(new ChunkedMaze(9, 9), 1);
        edit(history, new Area(0, 0, 1, 1), false);
        edit(history, new Area(4, 4, 8, 8), false);

        assertThat(undoAll(history)).isEqualTo(1);
    }

    @Test
    void onlyAnEditThatChangesSomethingEndsRedo() {
        UndoHistory history = new UndoHistory(new ChunkedMaze(9, 9));
        edit(history, new Area(0, 0, 1, 1), false);
        history.undo();

        edit(history, new Area(0, 0, 8, 8), true);
        assertThat(history.canRedo()).isTrue();
        edit(history, new Area(3, 3, 3, 3), false);
        assertThat(history.canRedo()).isFalse();
    }

    @Test
    void refusesAGiantFillOfAnEndlessMaze() {
        ChunkedMaze maze = Generator.ENDLESS.generate(GIANT, GIANT, 1);

        assertThatThrownBy(() -> new UndoHistory(maze).fill(Areas.whole(maze), true))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("16,777,216");
        assertThatThrownBy(() -> new UndoHistory(maze).fill(new Area(0, 5, 15_000_000, 5), true))
                .hasMessageContaining("thin line");
    }

    private static void edit(UndoHistory history, Area area, boolean open) {
        history.fill(area, open);
        history.commit();
    }

    private static int undoAll(UndoHistory history) {
        int count = 0;
        for (; history.canUndo(); count++) {
            history.undo();
        }
        return count;
    }

    private static long fingerprint(ChunkedMaze maze) {
        long hash = maze.getStoredCellCount();
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col += Long.SIZE) {
                hash = Long.rotateLeft(hash ^ maze.getOpenBits(row, col), 23) * 0x9E3779B97F4A7C15L;
            }
        }
        return hash;
    }
}
