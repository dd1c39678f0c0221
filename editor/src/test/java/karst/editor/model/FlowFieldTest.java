package karst.editor.model;

import static karst.editor.model.Editors.editorOn;
import static karst.editor.model.Editors.statusOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import karst.editor.document.MapDocument;
import karst.editor.search.FieldDirection;
import karst.editor.search.Pin;
import karst.generate.Generator;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.FlowField;
import org.junit.jupiter.api.Test;

class FlowFieldTest {
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    @Test
    void aFieldWeighsCostsAndLeadsToTheNearestGoal() {
        EditorModel editor = editorOn("G9S...G");
        editor.showField(FieldDirection.CHASE);

        assertThat(statusOf(editor)).isEqualTo("Route: 4 steps, cost 4.00");
        assertThat(fieldOf(editor).distance(0, 2)).isEqualTo(4);
        assertThat(fieldOf(editor).colStep(0, 2)).isEqualTo(1);
    }

    @Test
    void theFlightLeadsAwayFromTheGoal() {
        EditorModel editor = editorOn("G.S...");
        editor.showField(FieldDirection.FLEE);

        assertThat(statusOf(editor)).startsWith("Flight: 3 steps");
        assertThat(editor.polyline().end()).isEqualTo(new Cell(0, 5));
        editor.move(Pin.START, new Cell(0, 5));
        assertThat(statusOf(editor)).isEqualTo("No flight: the start is a refuge");
    }

    @Test
    void aThreatInAWallIsStillFled() {
        EditorModel editor = editorOn("G.S...");
        editor.showField(FieldDirection.FLEE);
        editor.fill(List.of(new Area(0, 0, 0, 0)), false);

        assertThat(statusOf(editor)).startsWith("Flight: 3 steps");
    }

    @Test
    void aFieldIsMadeFromACopyAndOnlyTheLatestEditFollowsIt() {
        EditorModel editor = editorOn("S....G", jobs::add);
        editor.showField(FieldDirection.CHASE);
        editor.advanceSearch(() -> true);
        for (int cost = 2; cost <= 5; cost++) {
            editor.fillCost(List.of(new Area(0, 1, 0, 1)), cost);
            editor.advanceSearch(() -> true);
        }
        assertThat(jobs).hasSize(1);
        assertThat(editor.hasWork()).isTrue();

        finishJob(editor);
        assertThat(fieldOf(editor).distance(0, 0)).isEqualTo(5);
        finishJob(editor);
        assertThat(fieldOf(editor).distance(0, 0)).isEqualTo(9);
        assertThat(jobs).isEmpty();
        assertThat(editor.hasWork()).isFalse();
    }

    @Test
    void aFieldOnItsWayIsNotShownOnAnotherMap() {
        EditorModel editor = editorOn("S....G", jobs::add);
        editor.showField(FieldDirection.CHASE);
        editor.advanceSearch(() -> true);
        editor.load(MapDocument.withoutFile(new ChunkedMaze(9, 9), "next"));

        finishJob(editor);
        assertThat(editor.fieldWorker().result()).isEmpty();
        finishJob(editor);
        assertThat(fieldOf(editor).bounds()).contains(new Area(0, 0, 8, 8));
    }

    @Test
    void theRaceAndTheFieldTakeEachOthersPlace() {
        EditorModel editor = editorOn("S....G");
        editor.startRace();
        editor.showField(FieldDirection.CHASE);
        assertThat(editor.race()).isEmpty();
        statusOf(editor);
        editor.startRace();
        assertThat(editor.fieldWorker().result()).isEmpty();
    }

    @Test
    void theFieldOfAnEndlessMazeEndsAtItsRange() {
        MapDocument endless = MapDocument.withoutFile(Generator.ENDLESS.generate(60_000_000, 60_000_000, 1), "endless");
        EditorModel editor = new EditorModel(endless, jobs::add);
        editor.showField(FieldDirection.CHASE);
        editor.advanceSearch(() -> false);
        jobs.remove().run();
        editor.advanceSearch(() -> false);

        assertThat(fieldOf(editor).farthest()).isBetween(FieldDirection.RANGE - 2.0, (double) FieldDirection.RANGE);
    }

    private void finishJob(EditorModel editor) {
        jobs.remove().run();
        editor.advanceSearch(() -> true);
    }

    private static FlowField fieldOf(EditorModel editor) {
        return editor.fieldWorker().result().orElseThrow().field();
    }
}
