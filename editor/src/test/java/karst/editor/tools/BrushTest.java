package karst.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.view.map.Areas;
import karst.view.map.CellLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BrushTest {
    @Test
    void aStrokeHasNoGapsOrCorners() {
        assertThat(new Brush(0).stroke(new ChunkedMaze(10, 10), Moves.EIGHT, new Cell(2, 3), new Cell(1, 0)))
                .extracting(Areas::first)
                .containsExactly(new Cell(2, 3), new Cell(2, 2), new Cell(2, 1), new Cell(1, 1), new Cell(1, 0));
    }

    @ParameterizedTest
    @EnumSource(Moves.class)
    void eachCellOfAStrokeSharesASideWithTheLast(Moves moves) {
        ChunkedMaze maze = new ChunkedMaze(7, 7);
        CellLayout layout = CellLayout.of(moves);
        List<Cell> all = Areas.whole(maze).cells();
        for (Cell from : all) {
            for (Cell to : all) {
                List<Cell> cells = new Brush(0)
                        .stroke(maze, moves, from, to).stream()
                                .map(Areas::first)
                                .toList();
                assertThat(cells).startsWith(from).endsWith(to);
                for (int index = 1; index < cells.size(); index++) {
                    assertThat(layout.centreOf(cells.get(index)).distance(layout.centreOf(cells.get(index - 1))))
                            .as("from %s to %s", from, to)
                            .isCloseTo(1, within(1e-9));
                }
            }
        }
    }
}
