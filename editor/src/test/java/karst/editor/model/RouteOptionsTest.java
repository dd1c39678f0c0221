package karst.editor.model;

import static karst.editor.model.Editors.editorOn;
import static karst.editor.model.Editors.statusOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import karst.editor.document.EditableCosts;
import karst.editor.document.MapDocument;
import karst.editor.search.MoverSettings;
import karst.editor.search.Pin;
import karst.editor.search.Pins;
import karst.editor.search.Visibility;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.Search.Algorithm;
import karst.text.Refusal;
import karst.view.map.Areas;
import org.junit.jupiter.api.Test;

class RouteOptionsTest {
    private static final MoverSettings ROOK = MoverSettings.DEFAULT.withMoves(Moves.FOUR);

    @Test
    void theRouteFollowsCostsAsTheyArePaintedAndUndone() {
        EditorModel editor = editorOn("S..G / ....");
        editor.setMover(ROOK);
        editor.fillCost(List.of(new Area(0, 1, 0, 1)), 2);
        editor.commit();
        assertThat(statusOf(editor)).isEqualTo("Route: 3 steps, cost 4.00");
        editor.fillCost(List.of(new Area(0, 1, 0, 1)), 9);
        assertThat(statusOf(editor)).isEqualTo("Route: 5 steps, cost 5.00");
        editor.undo();
        editor.undo();
        assertThat(statusOf(editor)).isEqualTo("Route: 3 steps, cost 3.00");
    }

    @Test
    void aMoverThatSettlesGoesAsNearAsItCan() {
        EditorModel editor = editorOn("S... / .##. / .#.# / .##G");
        editor.setMover(ROOK.withNearest(true));

        assertThat(statusOf(editor)).isEqualTo("Partial route: 4 steps, cost 4.00");
        assertThat(editor.polyline().partial()).isTrue();
        assertThat(editor.polyline().end()).isEqualTo(new Cell(1, 3));
    }

    @Test
    void aGoalMayBeAChestOnlyForAMoverThatSettles() {
        EditorModel editor = editorOn("S.G.#");
        editor.move(Pin.GOAL, new Cell(0, 4));
        assertThat(editor.placeOf(Pin.GOAL)).isEqualTo(new Cell(0, 3));

        editor.setMover(ROOK.withNearest(true));
        editor.move(Pin.GOAL, new Cell(0, 4));
        assertThat(statusOf(editor)).isEqualTo("Partial route: 3 steps, cost 3.00");
    }

    @Test
    void theNearestGoalIsTakenAndTheLastIsKept() {
        EditorModel editor = editorOn("G....S..G");
        assertThat(statusOf(editor)).startsWith("Route: 3 steps");
        editor.remove(editor.pins().lastGoal());
        assertThat(statusOf(editor)).startsWith("Route: 5 steps");
        editor.remove(Pin.GOAL);
        editor.remove(Pin.START);
        assertThat(editor.pins().places()).containsExactly(new Cell(0, 5), new Cell(0, 0));
    }

    @Test
    void goalsThatAreAddedAtOneCellStandSideBySideUpToTheirLimit() {
        EditorModel editor = new EditorModel(MapDocument.withoutFile(new ChunkedMaze(20, 20), "room"));
        for (int goals = 1; goals < Pins.MOST_GOALS; goals++) {
            editor.addGoal(new Cell(10, 10));
        }

        assertThat(editor.pins().goals()).hasSize(Pins.MOST_GOALS).doesNotHaveDuplicates();
        assertThatThrownBy(() -> editor.addGoal(new Cell(3, 3))).isInstanceOf(Refusal.class);
    }

    @Test
    void aLargeMoverTakesTheWideGapAndSaysWhereItDoesNotFit() {
        EditorModel editor = editorOn("S...G. / ..#... / ..#... / ...... / ......");
        editor.setMover(ROOK.withSize(2, 2));
        assertThat(statusOf(editor)).startsWith("Route: 10 steps");
        editor.fill(List.of(new Area(3, 2, 3, 2)), false);
        assertThat(statusOf(editor)).isEqualTo("No route: walls leave no way for the 2 × 2 traveller");
        editor.fill(List.of(new Area(1, 5, 1, 5)), false);
        assertThat(statusOf(editor)).isEqualTo("No route: the 2 × 2 traveller does not fit at the goal");
        editor.setMover(ROOK.withSize(3, 3));
        assertThat(statusOf(editor)).isEqualTo("No route: the 3 × 3 traveller does not fit at the start");
    }

    @Test
    void aSmoothedRouteIsOneLineOverOpenGround() {
        EditorModel editor = editorOn("S.... / ..... / ..... / ....G");
        editor.setMover(MoverSettings.DEFAULT.withSmoothing(true));

        assertThat(statusOf(editor)).endsWith("cost 5.00");
        assertThat(editor.polyline().waypoints()).containsExactly(new Cell(0, 0), new Cell(3, 4));
    }

    @Test
    void sightFollowsEditsAndGoals() {
        EditorModel editor = editorOn("G.S.#.G / .......");
        editor.changeSurroundings(around -> around.showSight(true));
        assertThat(editor.surroundings().sights()).containsExactly(Visibility.CLEAR, Visibility.BLOCKED);
        assertThat(statusOf(editor)).endsWith("1 of 2 in sight");
        editor.remove(Pin.GOAL);
        assertThat(statusOf(editor)).endsWith("·  out of sight");
        editor.fill(List.of(new Area(0, 4, 0, 4)), true);
        assertThat(statusOf(editor)).endsWith("·  in sight");
    }

    @Test
    void sightIsNotTracedAcrossAGiantWorld() {
        EditorModel editor = new EditorModel(MapDocument.withoutFile(new ChunkedMaze(60_000_000, 60_000_000), "world"));
        editor.changeSurroundings(around -> around.showSight(true));
        editor.move(Pin.GOAL, new Cell(0, 0));

        assertThat(editor.surroundings().sights()).containsExactly(Visibility.TOO_FAR);
    }

    @Test
    void theRaceObeysTheOptionsAndJumpPointSearchSitsOutOverCosts() {
        EditorModel editor = editorOn("S3..#G / .3..#. / ....#.");
        editor.setMover(ROOK.withSize(2, 2).withNearest(true));
        editor.move(Pin.GOAL, new Cell(0, 5));
        editor.startRace();
        statusOf(editor);
        assertThat(costsInRace(editor)).containsExactly(4.0, 4.0);
        assertThat(editor.race().orElseThrow().searchOf(Algorithm.JUMP_POINT)).isEmpty();

        editor.fillCost(List.of(Areas.whole(editor.maze())), EditableCosts.PLAIN);
        statusOf(editor);
        assertThat(costsInRace(editor)).containsExactly(2.0, 2.0, 2.0);
        assertThat(editor.polyline().partial()).isTrue();
    }

    private static List<Double> costsInRace(EditorModel editor) {
        return editor.race().orElseThrow().lanes().stream()
                .map(lane -> lane.search().route().orElseThrow().cost())
                .toList();
    }
}
