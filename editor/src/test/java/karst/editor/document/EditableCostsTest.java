package karst.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.editor.tools.Material;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.text.Refusal;
import karst.view.map.Areas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditableCostsTest {
    private static final int WIDTH = 90;
    private static final int HEIGHT = 70;
    private static final int GIANT = 60_000_000;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void undoAndRedoRetraceRandomCostsAsAnArrayHoldsThem(int seed) {
        Random random = new Random(seed);
        double[] fromFile = {1, 1, 0.5, 300, Double.POSITIVE_INFINITY};
        double[] first = random.ints(WIDTH * HEIGHT, 0, seed)
                .mapToDouble(kind -> fromFile[kind])
                .toArray();
        EditableCosts terrain = new EditableCosts(CostMap.of(WIDTH, HEIGHT, (row, col) -> first[row * WIDTH + col]));
        UndoHistory history = new UndoHistory(new ChunkedMaze(WIDTH, HEIGHT));
        List<double[]> states = new ArrayList<>(List.of(first));
        while (states.size() < 15) {
            double[] last = states.get(states.size() - 1);
            double[] next = last.clone();
            Area area = Area.between(anyCell(random), anyCell(random));
            int cost = 1 + random.nextInt(3);
            for (int row = area.top(); row <= area.bottom(); row++) {
                Arrays.fill(next, row * WIDTH + area.left(), row * WIDTH + area.right() + 1, cost);
            }
            history.fill(terrain, area, cost);
            history.fill(terrain, area, cost);
            history.commit();
            if (!Arrays.equals(last, next)) {
                states.add(next);
            }
        }

        for (int index = states.size() - 2; index >= 0; index--) {
            history.undo();
            assertHolds(terrain, states.get(index));
        }
        assertThat(history.canUndo()).isFalse();
        for (double[] state : states.subList(1, states.size())) {
            history.redo();
            assertHolds(terrain, state);
        }
    }

    @Test
    void aCostThatIsThereAlreadyIsNoEdit() {
        EditableCosts terrain = new EditableCosts(new CostMap(WIDTH, HEIGHT));
        terrain.replace(new Area(10, 10, 50, 50), 4);

        assertThat(terrain.replace(new Area(20, 20, 50, 50), 4)).isEmpty();
        assertThat(terrain.replace(new Area(0, 0, 9, 50), 1)).isEmpty();
        assertThat(terrain.replace(new Area(20, 20, 51, 50), 4)).isPresent();
    }

    @Test
    void aGiantWorldIsClearedOfCostsButNotFilledWithThem() {
        MapDocument document = MapDocument.withoutFile(new ChunkedMaze(GIANT, GIANT), "world");
        EditorModel editor = new EditorModel(document);
        List<Area> all = List.of(Areas.whole(document.maze()));
        editor.fillCost(List.of(new Area(GIANT - 9, GIANT - 9, GIANT - 1, GIANT - 1)), 7);
        editor.commit();

        assertThatThrownBy(() -> editor.fillCost(all, 2))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("4,194,304");
        new Material(7).apply(editor, all, true);
        assertThat(document.terrain().costs()).isEmpty();
        editor.undo();
        assertThat(StatusText.ground(document, new Cell(GIANT - 1, GIANT - 1))).isEqualTo("cost 7");
        assertThat(StatusText.ground(document, new Cell(0, 0))).isEqualTo("cost 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"swamp.txt", "swamp.karst"})
    void costsAreSavedAndOpenedWithTheMap(String name, @TempDir Path folder) throws Exception {
        Path file = folder.resolve(name);
        EditorModel editor = new EditorModel(MapDocument.withoutFile(new ChunkedMaze(5, 3), "swamp"));
        editor.fillCost(List.of(new Area(1, 1, 1, 3)), 6);
        assertThat(editor.document().hasUnsavedWork()).isTrue();

        assertThat(editor.document().export(file)).isEmpty();
        assertThat(StatusText.ground(MapDocument.inFile(MapFile.read(file), file), new Cell(1, 3)))
                .isEqualTo("cost 6");
        editor.undo();
        editor.document().export(file);
        assertThat(MapFile.read(file).costs()).isEmpty();
    }

    private static void assertHolds(EditableCosts terrain, double[] expected) {
        double[] held = new double[expected.length];
        Arrays.setAll(held, index -> terrain.costAt(index / WIDTH, index % WIDTH));
        assertThat(Arrays.mismatch(held, expected)).isEqualTo(-1);
        assertThat(terrain.rough().storedCells()).allMatch(cell -> expected[cell.row() * WIDTH + cell.col()] != 1);
        assertThat(terrain.rough().getStoredCellCount())
                .isEqualTo(Arrays.stream(expected).filter(cost -> cost != 1).count());
    }

    private static Cell anyCell(Random random) {
        return new Cell(random.nextInt(HEIGHT), random.nextInt(WIDTH));
    }
}
