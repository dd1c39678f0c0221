package karst.app.edit;

import static karst.app.edit.Sketch.editorOn;
import static karst.app.edit.Sketch.verdictOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.Search.Algorithm;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;

class RouteOptionsTest {
    private static final Mover ROOK = Mover.USUAL.withMoves(Moves.FOUR);

    @Test
    void theRouteFollowsCostsAsTheyArePaintedAndUndone() {
        Editor editor = editorOn("S..G / ....");
        editor.setMover(ROOK);
        editor.fillCost(List.of(new Area(0, 1, 0, 1)), 2);
        editor.commit();
        assertThat(verdictOf(editor)).isEqualTo("Route: 3 steps, cost 4.00");
        editor.fillCost(List.of(new Area(0, 1, 0, 1)), 9);
        assertThat(verdictOf(editor)).isEqualTo("Route: 5 steps, cost 5.00");
        editor.undo();
        editor.undo();
        assertThat(verdictOf(editor)).isEqualTo("Route: 3 steps, cost 3.00");
    }

    @Test
    void aMoverThatSettlesGoesAsNearAsItCan() {
        Editor editor = editorOn("S... / .##. / .#.# / .##G");
        editor.setMover(ROOK.settling(true));

        assertThat(verdictOf(editor)).isEqualTo("Partial route: 4 steps, cost 4.00");
        assertThat(editor.track().partial()).isTrue();
        assertThat(editor.track().end()).isEqualTo(new Cell(1, 3));
    }

    @Test
    void aGoalMayBeAChestOnlyForAMoverThatSettles() {
        Editor editor = editorOn("S.G.#");
        editor.move(Pin.GOAL, new Cell(0, 4));
        assertThat(editor.placeOf(Pin.GOAL)).isEqualTo(new Cell(0, 3));

        editor.setMover(ROOK.settling(true));
        editor.move(Pin.GOAL, new Cell(0, 4));
        assertThat(verdictOf(editor)).isEqualTo("Partial route: 3 steps, cost 3.00");
    }

    @Test
    void theNearestGoalIsTakenAndTheLastIsKept() {
        Editor editor = editorOn("G....S..G");
        assertThat(verdictOf(editor)).startsWith("Route: 3 steps");
        editor.remove(editor.pins().lastGoal());
        assertThat(verdictOf(editor)).startsWith("Route: 5 steps");
        editor.remove(Pin.GOAL);
        editor.remove(Pin.START);
        assertThat(editor.pins().places()).containsExactly(new Cell(0, 5), new Cell(0, 0));
    }

    @Test
    void goalsThatAreAddedAtOneCellStandSideBySideUpToTheirLimit() {
        Editor editor = new Editor(Draft.unfiled(new ChunkedMaze(20, 20), "room"));
        for (int goals = 1; goals < Pins.MOST_GOALS; goals++) {
            editor.addGoal(new Cell(10, 10));
        }

        assertThat(editor.pins().goals()).hasSize(Pins.MOST_GOALS).doesNotHaveDuplicates();
        assertThatThrownBy(() -> editor.addGoal(new Cell(3, 3))).isInstanceOf(Refusal.class);
    }

    @Test
    void aLargeMoverTakesTheWideGapAndSaysWhereItDoesNotFit() {
        Editor editor = editorOn("S...G. / ..#... / ..#... / ...... / ......");
        editor.setMover(ROOK.withSize(2));
        assertThat(verdictOf(editor)).startsWith("Route: 10 steps");
        editor.fill(List.of(new Area(3, 2, 3, 2)), false);
        assertThat(verdictOf(editor)).isEqualTo("No route: walls leave no way for the 2 × 2 mover");
        editor.fill(List.of(new Area(1, 5, 1, 5)), false);
        assertThat(verdictOf(editor)).isEqualTo("No route: the 2 × 2 mover does not fit at the goal");
        editor.setMover(ROOK.withSize(3));
        assertThat(verdictOf(editor)).isEqualTo("No route: the 3 × 3 mover does not fit at the start");
    }

    @Test
    void aSmoothedRouteIsOneLineOverOpenGround() {
        Editor editor = editorOn("S.... / ..... / ..... / ....G");
        editor.setMover(Mover.USUAL.smoothing(true));

        assertThat(verdictOf(editor)).endsWith("cost 5.00");
        assertThat(editor.track().waypoints()).containsExactly(new Cell(0, 0), new Cell(3, 4));
    }

    @Test
    void sightFollowsEditsAndGoals() {
        Editor editor = editorOn("G.S.#.G / .......");
        editor.showSight(true);
        assertThat(editor.sights()).containsExactly(Sight.CLEAR, Sight.BLOCKED);
        assertThat(verdictOf(editor)).endsWith("1 of 2 in sight");
        editor.remove(Pin.GOAL);
        assertThat(verdictOf(editor)).endsWith("·  out of sight");
        editor.fill(List.of(new Area(0, 4, 0, 4)), true);
        assertThat(verdictOf(editor)).endsWith("·  in sight");
    }

    @Test
    void sightIsNotTracedAcrossAGiantWorld() {
        Editor editor = new Editor(Draft.unfiled(new ChunkedMaze(60_000_000, 60_000_000), "world"));
        editor.showSight(true);
        editor.move(Pin.GOAL, new Cell(0, 0));

        assertThat(editor.sights()).containsExactly(Sight.TOO_FAR);
    }

    @Test
    void theRaceObeysTheOptionsAndJumpPointSearchSitsOutOverCosts() {
        Editor editor = editorOn("S3..#G / .3..#. / ....#.");
        editor.setMover(ROOK.withSize(2).settling(true));
        editor.move(Pin.GOAL, new Cell(0, 5));
        editor.watch();
        verdictOf(editor);
        assertThat(costsInRace(editor)).containsExactly(4.0, 4.0);
        assertThat(editor.race().orElseThrow().questOf(Algorithm.JUMP_POINT)).isEmpty();

        editor.fillCost(List.of(Areas.whole(editor.maze())), Terrain.PLAIN);
        verdictOf(editor);
        assertThat(costsInRace(editor)).containsExactly(2.0, 2.0, 2.0);
        assertThat(editor.track().partial()).isTrue();
    }

    private static List<Double> costsInRace(Editor editor) {
        return editor.race().orElseThrow().lanes().stream()
                .map(lane -> lane.quest().route().orElseThrow().cost())
                .toList();
    }
}
