package karst.view.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Moves;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CellLayoutTest {
    @ParameterizedTest
    @EnumSource(value = Moves.class, mode = EnumSource.Mode.EXCLUDE, names = "EIGHT_UNIFORM")
    void everyStepIsAsLongAsItCosts(Moves moves) {
        CellLayout layout = CellLayout.of(moves);
        for (Cell cell : new Cell[] {new Cell(4, 4), new Cell(4, 5), new Cell(5, 4), new Cell(5, 5)}) {
            for (Cell next : moves.neighbors(cell)) {
                assertThat(layout.centreOf(cell).distance(layout.centreOf(next)))
                        .isCloseTo(moves.distance(cell, next), within(1e-4));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Moves.class)
    void theCellAtAPointHoldsItInItsOutline(Moves moves) {
        CellLayout layout = CellLayout.of(moves);
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            Point2D point = new Point2D.Double(random.nextDouble(-5, 5), random.nextDouble(-5, 5));
            Cell cell = layout.cellAt(point.getX(), point.getY());
            Area touched = layout.cellsIn(new Rectangle2D.Double(point.getX(), point.getY(), 0, 0));

            assertThat(layout.outlineOf(cell).contains(point)).as("%s", point).isTrue();
            assertThat(Areas.contains(touched, cell)).as("%s", point).isTrue();
            assertThat(layout.boundsOf(new Area(cell.row(), cell.col(), cell.row(), cell.col()))
                            .contains(point))
                    .isTrue();
        }
    }
}
