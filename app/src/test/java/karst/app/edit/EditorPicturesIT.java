package karst.app.edit;

import static java.awt.event.KeyEvent.VK_CLOSE_BRACKET;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_M;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static karst.app.testing.Desk.onScreenThread;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.JSlider;
import karst.app.testing.Project;
import karst.maze.Cell;
import karst.path.Moves;
import karst.view.map.CellLayout;
import org.junit.jupiter.api.Test;

/** Stages the scenes that the editor's page of the manual shows. */
class EditorPicturesIT extends EditorFixture {
    @Test
    void aLargeTravellerTakesASmoothRouteToTheNearerGoal() throws Exception {
        open(Project.ROOT.resolve("examples/marsh.txt").toString());
        placePins(new Cell(2, 3), new Cell(16, 40));
        pointAt(new Cell(2, 41));
        desk.pressWith(VK_SHIFT, VK_G);
        desk.press(VK_CLOSE_BRACKET, VK_M);
        pointAt(new Cell(5, 20));
        desk.awaitText("Route: ");
        photograph("editor-terrain");
    }

    @Test
    void aRangeOnHexesGoesThroughALinkAndRoundOccupiedCells() throws Exception {
        layout = CellLayout.of(Moves.HEX_ODD_ROWS);
        open(Project.ROOT.resolve("examples/tiled/hexes.tmx").toString());
        placePins(new Cell(4, 1), new Cell(7, 11));
        desk.settle();
        desk.press(VK_O);
        desk.click(pixelOf(new Cell(4, 5)));
        desk.click(pixelOf(new Cell(4, 6)));
        desk.press(VK_K);
        drag(new Cell(2, 4), new Cell(2, 8));
        desk.clickButton("Move rules");
        desk.clickButton("Move range");
        slideTo(5);
        desk.awaitText("Cost up to 5", "cells in range", "Route: ");
        photograph("editor-hexes");
    }

    @Test
    void allThreeSearchesEndAtOneCost() throws Exception {
        open();
        desk.clickButton("Watch searches");
        slideTo(Integer.MAX_VALUE);
        eventually(() -> assertThat(desk.text().lines().filter(line -> line.endsWith("reached, cost 134.46")))
                .hasSize(3));
        photograph("editor-race");
    }

    private void placePins(Cell start, Cell goal) throws Exception {
        desk.awaitText("Route: ");
        pointAt(start);
        desk.press(VK_S);
        pointAt(goal);
        desk.press(VK_G);
    }

    private void pointAt(Cell cell) throws Exception {
        desk.hover(pixelOf(cell));
        desk.awaitText("Row " + cell.row() + "  col " + cell.col() + " ");
    }

    private void slideTo(int value) throws Exception {
        JSlider slider = desk.await(JSlider.class, any -> true);
        onScreenThread(() -> {
            slider.setValue(Math.min(value, slider.getMaximum()));
            return true;
        });
    }

    private void photograph(String name) throws Exception {
        desk.settle();
        desk.photograph(frame, name);
    }
}
