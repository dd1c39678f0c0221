package karst.editor.model;

import static karst.editor.model.Editors.editorOn;
import static karst.editor.model.Editors.statusOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.crowd.Unit;
import karst.editor.search.Pin;
import karst.maze.Area;
import karst.maze.Cell;
import org.junit.jupiter.api.Test;

class EditorCrowdTest {
    private final EditorModel editor = editorOn("S..#.... / .......G / ...#.... / ######## / ........");

    @Test
    void unitsWalkToTheGoalAndFollowItWhenItMoves() {
        editor.changeCrowd(crowd -> crowd.drop(new Area(0, 0, 3, 0).cells()));
        assertThat(StatusText.crowd(editor.crowd())).endsWith("3 units, 3 on the way");

        statusOf(editor);
        assertThat(cells()).contains(new Cell(1, 7)).allMatch(cell -> cell.col() >= 6);
        editor.move(Pin.GOAL, new Cell(2, 0));
        statusOf(editor);

        assertThat(cells()).contains(new Cell(2, 0)).allMatch(cell -> cell.col() <= 1);
        assertThat(StatusText.crowd(editor.crowd())).endsWith("3 units, at rest");
    }

    @Test
    void unitsWithoutARouteAreCountedAndCanBeRemoved() {
        editor.changeCrowd(crowd -> crowd.drop(new Area(4, 0, 4, 1).cells()));
        statusOf(editor);
        assertThat(StatusText.crowd(editor.crowd())).endsWith("2 units, at rest, 2 stuck");

        editor.changeCrowd(crowd -> crowd.remove(cells()));

        assertThat(StatusText.crowd(editor.crowd())).isEmpty();
    }

    private List<Cell> cells() {
        return editor.crowd().units().stream().map(Unit::cell).toList();
    }
}
