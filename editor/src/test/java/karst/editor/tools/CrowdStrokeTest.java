package karst.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import karst.crowd.Unit;
import karst.editor.document.MapDocument;
import karst.editor.model.EditorModel;
import karst.editor.search.Pin;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrowdStrokeTest {
    @ParameterizedTest
    @EnumSource(Moves.class)
    void aQuickDragStampsEveryCellOfTheBrushesLineAndErasesLikewise(Moves moves) {
        EditorModel editor = blank(40);
        editor.assume(moves);
        Cell from = new Cell(30, 3);
        Cell to = new Cell(8, 35);
        List<Cell> expected = new Brush(0)
                .stroke(editor.maze(), moves, from, to).stream()
                        .flatMap(at ->
                                new Area(at.top() - 1, at.left() - 1, at.top() + 1, at.left() + 1).cells().stream())
                        .toList();

        drag(editor, 24, from, to, InputEvent.BUTTON1_DOWN_MASK);
        assertThat(editor.crowd().units()).extracting(Unit::cell).hasSameElementsAs(expected);

        drag(editor, 24, from, to, InputEvent.BUTTON3_DOWN_MASK);
        assertThat(editor.crowd().units()).isEmpty();
    }

    @Test
    void fromTooFarForABrushOnlyTheEndsAreStamped() {
        EditorModel editor = blank(60_000_000);
        drag(editor, 1e-5, new Cell(99, 99), new Cell(50_000_000, 50_000_000), InputEvent.BUTTON1_DOWN_MASK);

        assertThat(editor.crowd().units()).hasSize(2 * 21 * 21);
    }

    private static EditorModel blank(int side) {
        return new EditorModel(MapDocument.withoutFile(new ChunkedMaze(side, side), "blank"));
    }

    private static void drag(EditorModel editor, double scale, Cell from, Cell to, int button) {
        ToolController tools = new ToolController(editor, new CellPerPixel(scale), refusal -> {
            throw new AssertionError(refusal);
        });
        tools.select(Tool.CROWD);
        tools.mousePressed(event(from, button));
        tools.mouseDragged(event(to, button));
        tools.mouseReleased(event(to, button));
    }

    private static MouseEvent event(Cell cell, int button) {
        return new MouseEvent(new JPanel(), MouseEvent.MOUSE_DRAGGED, 0, button, cell.col(), cell.row(), 0, false);
    }

    /** A canvas that takes a pixel for a cell, whatever scale it reports. */
    private record CellPerPixel(double scale) implements ToolCanvas {
        @Override
        public boolean isOnMap(Point2D pixel) {
            return true;
        }

        @Override
        public Cell cellNearest(Point2D pixel) {
            return new Cell((int) pixel.getY(), (int) pixel.getX());
        }

        @Override
        public Optional<Pin> pinAt(Point2D pixel) {
            return Optional.empty();
        }

        @Override
        public void repaint() {}
    }
}
