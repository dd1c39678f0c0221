package karst.app.edit;

import static karst.app.edit.Sketch.editorOn;
import static karst.app.edit.Sketch.verdictOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import karst.generate.Generator;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.FlowField;
import org.junit.jupiter.api.Test;

class FieldTest {
    private final Queue<Runnable> jobs = new ArrayDeque<>();

    @Test
    void aFieldWeighsCostsAndLeadsToTheNearestGoal() {
        Editor editor = editorOn("G9S...G");
        editor.showField(Flow.CHASE);

        assertThat(verdictOf(editor)).isEqualTo("Route: 4 steps, cost 4.00");
        assertThat(fieldOf(editor).distance(0, 2)).isEqualTo(4);
        assertThat(fieldOf(editor).colStep(0, 2)).isEqualTo(1);
    }

    @Test
    void theFlightLeadsAwayFromTheGoal() {
        Editor editor = editorOn("G.S...");
        editor.showField(Flow.FLEE);

        assertThat(verdictOf(editor)).startsWith("Flight: 3 steps");
        assertThat(editor.track().end()).isEqualTo(new Cell(0, 5));
        editor.move(Pin.START, new Cell(0, 5));
        assertThat(verdictOf(editor)).isEqualTo("No flight: the start is a refuge");
    }

    @Test
    void aThreatInAWallIsStillFled() {
        Editor editor = editorOn("G.S...");
        editor.showField(Flow.FLEE);
        editor.fill(List.of(new Area(0, 0, 0, 0)), false);

        assertThat(verdictOf(editor)).startsWith("Flight: 3 steps");
    }

    @Test
    void aFieldIsMadeFromACopyAndOnlyTheLatestEditFollowsIt() {
        Editor editor = editorOn("S....G", jobs::add);
        editor.showField(Flow.CHASE);
        editor.seekRoute(() -> true);
        for (int cost = 2; cost <= 5; cost++) {
            editor.fillCost(List.of(new Area(0, 1, 0, 1)), cost);
            editor.seekRoute(() -> true);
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
        Editor editor = editorOn("S....G", jobs::add);
        editor.showField(Flow.CHASE);
        editor.seekRoute(() -> true);
        editor.load(Draft.unfiled(new ChunkedMaze(9, 9), "next"));

        finishJob(editor);
        assertThat(editor.fieldKeeper().outcome()).isEmpty();
        finishJob(editor);
        assertThat(fieldOf(editor).bounds()).contains(new Area(0, 0, 8, 8));
    }

    @Test
    void theRaceAndTheFieldTakeEachOthersPlace() {
        Editor editor = editorOn("S....G");
        editor.watch();
        editor.showField(Flow.CHASE);
        assertThat(editor.race()).isEmpty();
        verdictOf(editor);
        editor.watch();
        assertThat(editor.fieldKeeper().outcome()).isEmpty();
    }

    @Test
    void theFieldOfAnEndlessMazeEndsAtItsRange() {
        Draft endless = Draft.unfiled(Generator.ENDLESS.generate(60_000_000, 60_000_000, 1), "endless");
        Editor editor = new Editor(endless, jobs::add);
        editor.showField(Flow.CHASE);
        editor.seekRoute(() -> false);
        jobs.remove().run();
        editor.seekRoute(() -> false);

        assertThat(fieldOf(editor).farthest()).isBetween(Flow.RANGE - 2.0, (double) Flow.RANGE);
    }

    private void finishJob(Editor editor) {
        jobs.remove().run();
        editor.seekRoute(() -> true);
    }

    private static FlowField fieldOf(Editor editor) {
        return editor.fieldKeeper().outcome().orElseThrow().field();
    }
}
