package karst.app.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.cli.Size;
import karst.formats.MapFile;
import karst.generate.Generator;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditorTest {
    private static final List<Area> WALL_ACROSS = List.of(new Area(0, 5, 9, 5));

    private final Editor editor = new Editor(Draft.unfiled(new ChunkedMaze(10, 10), "room"));

    @Test
    void theRouteFollowsPinsMovesAndEdits() {
        assertThat(verdict()).isEqualTo("Route: 9 steps, cost 12.73");
        editor.setMover(Mover.USUAL.withMoves(Moves.FOUR));
        assertThat(verdict()).isEqualTo("Route: 18 steps, cost 18.00");
        editor.move(Pin.GOAL, new Cell(0, 7));
        assertThat(verdict()).isEqualTo("Route: 7 steps, cost 7.00");
        editor.fill(WALL_ACROSS, false);
        assertThat(verdict()).isEqualTo("No route: walls part the start from the goal");
        editor.undo();
        assertThat(verdict()).startsWith("Route: 7 steps");
        editor.fill(List.of(new Area(0, 7, 0, 7)), false);
        assertThat(verdict()).isEqualTo("No route: the goal is in a wall");
    }

    @Test
    void aPinSlidesOffAWall() {
        editor.fill(WALL_ACROSS, false);
        editor.move(Pin.START, new Cell(3, 5));

        assertThat(editor.placeOf(Pin.START)).isEqualTo(new Cell(3, 4));
    }

    @Test
    void aHopelessSearchTakesOnlyTheTimeItIsGiven() {
        editor.load(Draft.unfiled(Generator.ENDLESS.generate(60_000_000, 60_000_000, 1), "endless"));
        editor.move(Pin.GOAL, new Cell(1, 1));
        int[] looksLeft = {10};

        editor.seekRoute(() -> looksLeft[0]-- > 0);

        assertThat(Verdict.on(editor).text()).startsWith("Searching");
        assertThat(editor.hasWork()).isTrue();
    }

    @Test
    void aRaceStepsPausesEndsAndStartsAgainAtAnEdit() {
        editor.seekRoute(() -> true);
        editor.watch();
        editor.stepRace();
        editor.playRace(0.1, () -> true);
        assertThat(expanded()).containsExactly(1L, 1L, 1L);
        assertThat(editor.hasWork()).isFalse();

        editor.setPaused(false);
        while (editor.hasWork()) {
            editor.playRace(0.1, () -> true);
        }
        assertThat(expanded()).containsExactly(100L, 10L, 2L);
        editor.fill(WALL_ACROSS, false);
        assertThat(expanded()).containsExactly(0L, 0L, 0L);
    }

    @Test
    void workIsUnsavedUnlessUndoOrRedoLeadsBackToWhatWasSaved() {
        Draft draft = editor.draft();
        editor.fill(WALL_ACROSS, false);
        assertThat(draft.hasUnsavedWork()).isTrue();
        editor.commit();
        draft.markSavedIn(Path.of("room.txt"), List.of());
        assertThat(draft.hasUnsavedWork()).isFalse();
        editor.undo();
        assertThat(draft.hasUnsavedWork()).isTrue();
        editor.redo();
        assertThat(draft.hasUnsavedWork()).isFalse();
        editor.undo();
        editor.fill(List.of(new Area(1, 1, 1, 1)), false);
        editor.commit();
        assertThat(draft.hasUnsavedWork()).isTrue();
    }

    @Test
    void aNewMapInheritsOnlyAFileThatWasNeverMade(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("level.txt");
        Draft draft = Draft.filed(MapFile.of(new ChunkedMaze(3, 3)), file);

        assertThat(draft.successor(new ChunkedMaze(5, 5), "next").file()).contains(file);
        Files.createFile(file);
        assertThat(draft.successor(new ChunkedMaze(5, 5), "next").file()).isEmpty();
    }

    @Test
    void aStrokeHasNoGapsOrCorners() {
        assertThat(new Brush(0).stroke(editor.maze(), new Cell(2, 3), new Cell(1, 0)))
                .extracting(Areas::first)
                .containsExactly(new Cell(2, 3), new Cell(2, 2), new Cell(2, 1), new Cell(1, 1), new Cell(1, 0));
    }

    @ParameterizedTest
    @EnumSource(Generator.class)
    void everyGeneratedMapBeginsWithARoute(Generator kind) {
        editor.load(Draft.unfiled(kind.generate(81, 49, 3), "generated"));

        assertThat(verdict()).startsWith("Route");
    }

    @Test
    void storageIsSetBesideThatOfADenseMaze() {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        world.setCell(5, 5, false);
        Draft draft = Draft.unfiled(world, "world");

        assertThat(Figures.storage(draft)).startsWith("1 cell stored in ").endsWith("(dense: 3.6 PB)");
        draft.terrain().replace(Area.between(new Cell(0, 0), new Cell(0, 0)), 5);
        assertThat(Figures.storage(draft)).endsWith("(dense: 3.6 PB), costs in 1.2 kB");
    }

    @Test
    void aSizeMayHaveCommasAndSpaces() {
        assertThat(MapForm.sizeOf(" 60,000,000 × 12")).isEqualTo(new Size(60_000_000, 12));
        assertThat(MapForm.sizeOf("4.096x1 024")).isEqualTo(new Size(4_096, 1_024));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "12", "0x5", "5x", "-3x4", "3x4x5", "2147483648x1", "1,5 x 20", "8 0 x 5"})
    void aBadSizeIsRefused(String text) {
        assertThatThrownBy(() -> MapForm.sizeOf(text)).isInstanceOf(Refusal.class);
    }

    private String verdict() {
        editor.seekRoute(() -> true);
        return Verdict.on(editor).text();
    }

    private List<Long> expanded() {
        return editor.race().orElseThrow().lanes().stream()
                .map(lane -> lane.trail().getStoredCellCount())
                .toList();
    }
}
