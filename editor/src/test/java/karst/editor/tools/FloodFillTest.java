package karst.editor.tools;

import static karst.editor.model.Editors.editorOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.editor.document.MapDocument;
import karst.editor.model.EditorModel;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import karst.text.Refusal;
import karst.view.map.Areas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FloodFillTest {
    private static final int GIANT = 60_000_000;

    @Test
    void aWallWithACornerGapHoldsAFloodOfSquaresButNotOfHexes() {
        EditorModel editor = editorOn("S#.. / #... / ...G");
        Material.WALL.flood(editor, new Cell(0, 0), false);
        assertThat(drawing(editor)).isEqualTo("##.. / #... / ....");

        editor.undo();
        editor.setMover(editor.mover().withMoves(Moves.HEX_EVEN_ROWS));
        Material.WALL.flood(editor, new Cell(0, 0), false);
        assertThat(drawing(editor)).isEqualTo("#### / #### / ####");
    }

    @Test
    void terrainFloodsGroundOfOneCostAndIsErasedLikewise() {
        EditorModel editor = editorOn("S33.#3 / .34.#G");
        new Material(7).flood(editor, new Cell(0, 1), false);
        assertThat(drawing(editor)).isEqualTo(".77.#3 / .74.#.");

        new Material(2).flood(editor, new Cell(1, 1), true);
        assertThat(drawing(editor)).isEqualTo("....#3 / ..4.#.");
        assertThatThrownBy(() -> new Material(2).flood(editor, new Cell(0, 4), false))
                .hasMessageContaining("only open ground");
    }

    @Test
    void wallsAndWaterAreErasedApart(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lake.map"), "type octile\nheight 1\nwidth 6\nmap\n.WW@@.\n");
        EditorModel editor = new EditorModel(MapDocument.read(file, ReadOptions.DEFAULT));
        Material.WALL.flood(editor, new Cell(0, 1), true);
        assertThat(drawing(editor)).isEqualTo("...##.");

        editor.undo();
        assertThat(editor.document().isWater(new Cell(0, 2))).isTrue();
        Material.WALL.flood(editor, new Cell(0, 4), true);
        assertThat(drawing(editor)).isEqualTo(".##...");
    }

    @Test
    void aGiantWorldIsRefusedUntouchedButARoomInItIsFlooded() {
        EditorModel editor = blank(GIANT, GIANT);
        for (Material material : List.of(Material.WALL, new Material(3))) {
            assertThatThrownBy(() -> material.flood(editor, new Cell(5_000, 5_000), false))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("1,048,576");
        }
        assertThat(editor.document().hasUnsavedWork()).isFalse();

        editor.fill(List.of(new Area(GIANT - 10, GIANT - 10, GIANT - 1, GIANT - 1)), false);
        editor.fill(List.of(new Area(GIANT - 9, GIANT - 9, GIANT - 1, GIANT - 1)), true);
        Material.WALL.flood(editor, new Cell(GIANT - 1, GIANT - 1), false);
        assertThat(editor.maze().getStoredCellCount()).isEqualTo(100);
    }

    @Test
    void theLimitsAreOnCellsAndOnChunks() {
        EditorModel largest = blank(1_024, 1_024);
        Material.WALL.flood(largest, new Cell(0, 0), false);
        assertThat(largest.maze().getStoredCellCount()).isEqualTo(1 << 20);

        assertThatThrownBy(() -> Material.WALL.flood(blank(1_025, 1_024), new Cell(0, 0), false))
                .hasMessageContaining("too many");
        assertThatThrownBy(() -> Material.WALL.flood(blank(1, GIANT), new Cell(0, 0), false))
                .hasMessageContaining("too far");
    }

    @ParameterizedTest
    @EnumSource(Moves.class)
    void agreesWithAPlainFloodAndIsOneEdit(Moves moves) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            int wallsInTen = seed % 2 == 0 ? 2 : 7;
            ChunkedMaze maze = ChunkedMaze.of(131, 70, (row, col) -> random.nextInt(10) >= wallsInTen);
            int usual = seed % 4 == 0 ? 1 : 3;
            CostMap costs = CostMap.of(131, 70, (row, col) -> random.nextInt(12) == 0 ? 2 : usual);
            EditorModel editor =
                    new EditorModel(MapDocument.inFile(MapFile.of(maze).withCosts(costs), Path.of("any.karst")));
            editor.assume(moves);
            Cell first = new Cell(random.nextInt(70), random.nextInt(131));
            boolean open = maze.isOpen(first.row(), first.col());
            Material material = open && seed % 3 != 0 ? new Material(9) : Material.WALL;
            String before = drawing(editor);
            floodPlainly(editor, material, first, !open);
            String expected = drawing(editor);
            editor.undo();

            material.flood(editor, first, !open);
            assertThat(drawing(editor)).as("seed %d", seed).isEqualTo(expected);
            editor.undo();
            assertThat(drawing(editor)).as("seed %d", seed).isEqualTo(before);
            editor.redo();
            assertThat(drawing(editor)).as("seed %d", seed).isEqualTo(expected);
        }
    }

    private static void floodPlainly(EditorModel editor, Material material, Cell first, boolean erase) {
        Moves moves = editor.mover().moves() == Moves.EIGHT_UNIFORM
                ? Moves.FOUR
                : editor.mover().moves();
        String look = lookOf(editor, first);
        Deque<Cell> queue = new ArrayDeque<>(List.of(first));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            if (Areas.contains(Areas.whole(editor.maze()), cell)
                    && lookOf(editor, cell).equals(look)) {
                material.apply(editor, List.of(Area.between(cell, cell)), erase);
                moves.neighbors(cell).stream()
                        .filter(next -> moves.distance(cell, next) < 1.2)
                        .forEach(queue::add);
            }
        }
    }

    private static EditorModel blank(int width, int height) {
        return new EditorModel(MapDocument.withoutFile(new ChunkedMaze(width, height), "blank"));
    }

    private static String drawing(EditorModel editor) {
        return IntStream.range(0, editor.maze().getHeight())
                .mapToObj(row -> IntStream.range(0, editor.maze().getWidth())
                        .mapToObj(col -> lookOf(editor, new Cell(row, col)))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" / "));
    }

    private static String lookOf(EditorModel editor, Cell cell) {
        int cost = (int) editor.document().terrain().costAt(cell.row(), cell.col());
        return !editor.maze().isOpen(cell.row(), cell.col()) ? "#" : cost == 1 ? "." : String.valueOf(cost);
    }
}
