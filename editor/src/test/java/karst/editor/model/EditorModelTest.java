package karst.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.editor.document.MapDocument;
import karst.editor.search.MoverSettings;
import karst.editor.search.Pin;
import karst.formats.MapFile;
import karst.generate.Generator;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditorModelTest {
    private static final List<Area> WALL_ACROSS = List.of(new Area(0, 5, 9, 5));

    private final EditorModel editor = new EditorModel(MapDocument.withoutFile(new ChunkedMaze(10, 10), "room"));

    @Test
    void theRouteFollowsPinsMovesAndEdits() {
        assertThat(status()).isEqualTo("Route: 9 steps, cost 12.73");
        editor.setMover(MoverSettings.DEFAULT.withMoves(Moves.FOUR));
        assertThat(status()).isEqualTo("Route: 18 steps, cost 18.00");
        editor.move(Pin.GOAL, new Cell(0, 7));
        assertThat(status()).isEqualTo("Route: 7 steps, cost 7.00");
        editor.fill(WALL_ACROSS, false);
        assertThat(status()).isEqualTo("No route: walls part the start from the goal");
        editor.undo();
        assertThat(status()).startsWith("Route: 7 steps");
        editor.fill(List.of(new Area(0, 7, 0, 7)), false);
        assertThat(status()).isEqualTo("No route: the goal is in a wall");
    }

    @Test
    void aPinSlidesOffAWall() {
        editor.fill(WALL_ACROSS, false);
        editor.move(Pin.START, new Cell(3, 5));

        assertThat(editor.placeOf(Pin.START)).isEqualTo(new Cell(3, 4));
    }

    @Test
    void aHopelessSearchTakesOnlyTheTimeItIsGiven() {
        editor.load(MapDocument.withoutFile(Generator.ENDLESS.generate(60_000_000, 60_000_000, 1), "endless"));
        editor.move(Pin.GOAL, new Cell(1, 1));
        int[] looksLeft = {10};

        editor.advanceSearch(() -> looksLeft[0]-- > 0);

        assertThat(RouteStatus.on(editor).text()).startsWith("Searching");
        assertThat(editor.hasWork()).isTrue();
    }

    @Test
    void aRaceStepsPausesEndsAndStartsAgainAtAnEdit() {
        editor.advanceSearch(() -> true);
        editor.startRace();
        editor.stepRace();
        editor.advanceRace(0.1, () -> true);
        assertThat(expanded()).containsExactly(1L, 1L, 1L);
        assertThat(editor.hasWork()).isFalse();

        editor.setPaused(false);
        while (editor.hasWork()) {
            editor.advanceRace(0.1, () -> true);
        }
        assertThat(expanded()).containsExactly(100L, 10L, 2L);
        editor.fill(WALL_ACROSS, false);
        assertThat(expanded()).containsExactly(0L, 0L, 0L);
    }

    @Test
    void workIsUnsavedUnlessUndoOrRedoLeadsBackToWhatWasSaved() {
        MapDocument document = editor.document();
        editor.fill(WALL_ACROSS, false);
        assertThat(document.hasUnsavedWork()).isTrue();
        editor.commit();
        document.markSavedIn(Path.of("room.txt"), List.of());
        assertThat(document.hasUnsavedWork()).isFalse();
        editor.undo();
        assertThat(document.hasUnsavedWork()).isTrue();
        editor.redo();
        assertThat(document.hasUnsavedWork()).isFalse();
        editor.undo();
        editor.fill(List.of(new Area(1, 1, 1, 1)), false);
        editor.commit();
        assertThat(document.hasUnsavedWork()).isTrue();
    }

    @Test
    void aNewMapInheritsOnlyAFileThatWasNeverMade(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("level.txt");
        MapDocument document = MapDocument.inFile(MapFile.of(new ChunkedMaze(3, 3)), file);

        assertThat(document.successor(new ChunkedMaze(5, 5), "next").file()).contains(file);
        Files.createFile(file);
        assertThat(document.successor(new ChunkedMaze(5, 5), "next").file()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Generator.class)
    void everyGeneratedMapBeginsWithARoute(Generator kind) {
        editor.load(MapDocument.withoutFile(kind.generate(81, 49, 3), "generated"));

        assertThat(status()).startsWith("Route");
    }

    @Test
    void storageIsSetBesideThatOfADenseMaze() {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        world.setCell(5, 5, false);
        MapDocument document = MapDocument.withoutFile(world, "world");

        assertThat(StatusText.storage(document)).startsWith("1 cell stored in ").endsWith("(dense: 3.6 PB)");
        document.terrain().replace(Area.between(new Cell(0, 0), new Cell(0, 0)), 5);
        assertThat(StatusText.storage(document)).endsWith("(dense: 3.6 PB), costs in 1.2 kB");
    }

    private String status() {
        editor.advanceSearch(() -> true);
        return RouteStatus.on(editor).text();
    }

    private List<Long> expanded() {
        return editor.race().orElseThrow().lanes().stream()
                .map(lane -> lane.expandedCells().getStoredCellCount())
                .toList();
    }
}
