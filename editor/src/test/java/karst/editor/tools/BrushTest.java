package karst.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;
import org.junit.jupiter.api.Test;

class BrushTest {
    @Test
    void aStrokeHasNoGapsOrCorners() {
        assertThat(new Brush(0).stroke(new ChunkedMaze(10, 10), new Cell(2, 3), new Cell(1, 0)))
                .extracting(Areas::first)
                .containsExactly(new Cell(2, 3), new Cell(2, 2), new Cell(2, 1), new Cell(1, 1), new Cell(1, 0));
    }
}
