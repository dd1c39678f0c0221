package karst.editor.model;

import static karst.editor.model.Editors.editorOn;
import static karst.editor.model.Editors.statusOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.editor.document.MapDocument;
import karst.editor.document.SaveWarnings;
import karst.editor.search.FieldDirection;
import karst.editor.search.MoverSettings;
import karst.editor.search.Reach;
import karst.editor.search.SearchRace;
import karst.formats.ReadOptions;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Corners;
import karst.path.Moves;
import karst.path.Search.Algorithm;
import karst.view.map.DrawnLink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoveRulesTest {
    private static final MoverSettings USUAL = MoverSettings.DEFAULT;
    private static final DrawnLink OVER_THE_WALL = new DrawnLink(new Cell(0, 1), new Cell(0, 5));

    @Test
    void cornersWrappingAndTheMoversShapeChangeTheRoute() {
        EditorModel pinch = editorOn("S# / #G");
        pinch.setMover(USUAL.withMoves(Moves.EIGHT_UNIFORM).withCorners(Corners.ALWAYS));
        assertThat(statusOf(pinch)).isEqualTo("Route: 1 step, cost 1.00");

        EditorModel corridor = editorOn("S..#.G.");
        corridor.setMover(USUAL.withWrap(false, true).withSize(2, 1));
        assertThat(statusOf(corridor)).isEqualTo("Route: 2 steps, cost 2.00");
        corridor.setMover(corridor.mover().withSize(1, 2));
        assertThat(statusOf(corridor)).isEqualTo("No route: the 1 × 2 traveller does not fit at the start");
    }

    @Test
    void anotherShapeIsAnEditButOtherStepsOnSquaresAreNot() {
        EditorModel editor = editorOn("S.. / ... / .G.");
        editor.setMover(USUAL.withMoves(Moves.FOUR));
        assertThat(editor.document().hasUnsavedWork()).isFalse();
        editor.setMover(USUAL.withMoves(Moves.HEX_ODD_ROWS));
        assertThat(statusOf(editor)).isEqualTo("Route: 2 steps, cost 2.00");
        assertThat(editor.document().hasUnsavedWork()).isTrue();

        editor.undo();
        assertThat(statusOf(editor)).isEqualTo("Route: 3 steps, cost 3.00");
        assertThat(editor.document().hasUnsavedWork()).isFalse();
        editor.redo();
        assertThat(editor.mover().moves()).isEqualTo(Moves.HEX_ODD_ROWS);
    }

    @Test
    void aSavedMapOpensWithItsShapeAndOtherFormatsWarn(@TempDir Path folder) throws IOException {
        EditorModel editor = editorOn("S#G");
        editor.setMover(USUAL.withMoves(Moves.STAGGERED_EVEN_COLS));
        Path file = folder.resolve("isles.karst");
        assertThat(editor.document().export(file)).isEmpty();
        assertThat(SaveWarnings.of(editor.document(), folder.resolve("isles.txt")))
                .singleElement()
                .asString()
                .contains("will not keep the moves");

        EditorModel other = editorOn("SG");
        other.load(MapDocument.read(file, ReadOptions.DEFAULT));
        assertThat(other.mover().moves()).isEqualTo(Moves.STAGGERED_EVEN_COLS);
        other.load(editorOn("SG").document());
        assertThat(other.mover().moves()).isEqualTo(Moves.EIGHT);
    }

    @Test
    void whatHasNoMeaningIsDroppedWithAReason() {
        EditorModel editor = editorOn("S... / .... / ..G.");
        List<String> reasons = new ArrayList<>();
        editor.onDropped(reasons::add);
        editor.setMover(everything(Moves.HEX_ODD_ROWS));
        editor.startRace();

        assertThat(editor.mover())
                .isEqualTo(USUAL.withMoves(Moves.HEX_ODD_ROWS)
                        .withWrap(false, true)
                        .withNearest(true));
        assertThat(reasons).hasSize(4).anyMatch(reason -> reason.contains("even, and there are 3"));
        assertThat(editor.race().orElseThrow().lanes())
                .extracting(SearchRace.Lane::algorithm)
                .containsExactly(Algorithm.DIJKSTRA, Algorithm.A_STAR);
    }

    @ParameterizedTest
    @EnumSource(Moves.class)
    void theRaceTheFieldAndTheRangeAgreeUnderEveryRule(Moves moves) {
        EditorModel editor = editorOn("S..#.... / ...#.... / ...#.G.. / ...#.... / ...#.... / ...#....");
        editor.place(placed -> placed.withLink(OVER_THE_WALL, 1).withOccupied(List.of(new Cell(4, 7)), true));
        editor.setMover(everything(moves).withSmoothing(false));
        editor.startRace();
        statusOf(editor);
        double cost = editor.search().route().orElseThrow().cost();
        assertThat(editor.race().orElseThrow().lanes())
                .allMatch(lane -> Math.abs(lane.search().route().orElseThrow().cost() - cost) < 1e-6);

        editor.showField(FieldDirection.CHASE);
        statusOf(editor);
        assertThat(editor.fieldWorker().result().orElseThrow().field().distance(0, 0))
                .isCloseTo(cost, within(1e-6));

        editor.changeSurroundings(around -> around.show(Reach.Kind.RANGE));
        assertThat(editor.fieldWorker().result()).isEmpty();
        assertThat(reachOf(editor).costTo(new Cell(2, 5))).isCloseTo(cost, within(1e-6));
    }

    @Test
    void routesFollowLinksAndOccupiedCellsAndTheirUndoing() {
        EditorModel editor = editorOn("S..#...G");
        editor.place(placed -> placed.withLink(OVER_THE_WALL, 0.5));
        editor.commit();
        assertThat(statusOf(editor)).isEqualTo("Route: 4 steps, cost 3.50");
        assertThat(editor.polyline().legs().links()).containsExactly(OVER_THE_WALL);

        editor.place(placed -> placed.withOccupied(List.of(new Cell(0, 6)), true));
        assertThat(statusOf(editor)).isEqualTo("No route: walls and occupied cells part the start from the goal");
        editor.undo();
        assertThat(statusOf(editor)).startsWith("Route");
        editor.place(placed -> placed.withoutLinksAt(OVER_THE_WALL.to()));
        assertThat(statusOf(editor)).startsWith("No route");
    }

    @Test
    void savingWarnsThatLinksAreLost(@TempDir Path folder) throws IOException {
        EditorModel editor = editorOn("S..#...G");
        editor.place(placed -> placed.withLink(OVER_THE_WALL, 1));

        assertThat(editor.document().hasUnsavedWork()).isTrue();
        assertThat(String.join(" ", SaveWarnings.of(editor.document(), folder.resolve("stairs.karst"))))
                .contains("will not keep the links", "No format holds");
    }

    @Test
    void theRangeAndTheViewFollowTheirLimitsAndTheWalls() {
        EditorModel editor = editorOn("S.3....G");
        editor.changeSurroundings(around -> around.setLimit(Reach.Kind.RANGE, 5));
        editor.changeSurroundings(around -> around.show(Reach.Kind.RANGE));
        assertThat(reachOf(editor).count()).isEqualTo(4);

        editor.changeSurroundings(around -> around.show(Reach.Kind.VIEW));
        assertThat(reachOf(editor).count()).isEqualTo(8);
        editor.fill(List.of(new Area(0, 4, 0, 4)), false);
        assertThat(reachOf(editor).count()).isEqualTo(5);

        editor.changeSurroundings(around -> around.showSight(true));
        editor.setMover(USUAL.withWrap(false, true));
        assertThat(statusOf(editor)).endsWith("in sight over an edge");
    }

    private static MoverSettings everything(Moves moves) {
        return new MoverSettings(moves, Corners.ALWAYS, true, true, 2, 1, true, true);
    }

    private static Reach reachOf(EditorModel editor) {
        return editor.surroundings().reach().orElseThrow();
    }
}
