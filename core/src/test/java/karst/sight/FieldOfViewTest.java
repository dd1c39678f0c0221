package karst.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ConcurrentModificationException;
import java.util.List;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.ChunkedMaze;
import karst.maze.DimensionException;
import karst.path.Moves;
import org.junit.jupiter.api.Test;

/** Drawn cases, edges and refusals. {@link RandomViewsTest} compares with the definition. */
class FieldOfViewTest {
    private static final Cell ORIGIN = new Cell(0, 0);

    /** Looks from the {@code @}. Hidden floors are drawn as {@code ?}, and hidden walls as {@code X}. */
    private static void assertView(int radius, String drawing) {
        List<String> lines = drawing.lines().toList();
        int width = lines.get(0).length();
        int at = String.join("", lines).indexOf('@');
        ChunkedMaze maze = ChunkedMaze.of(
                width, lines.size(), (row, col) -> "#X".indexOf(lines.get(row).charAt(col)) < 0);
        FieldOfView view = FieldOfView.over(maze).compute(at / width, at % width, radius);

        StringBuilder seen = new StringBuilder();
        for (int place = 0; place < width * lines.size(); place++) {
            String marks = view.isVisible(place / width, place % width) ? ".#" : "?X";
            seen.append(place == at ? '@' : marks.charAt(maze.isOpen(place / width, place % width) ? 0 : 1));
            seen.append(place % width == width - 1 ? "\n" : "");
        }
        assertThat(seen.toString()).isEqualTo(drawing);
    }

    @Test
    void roomShowsAllItsWallsAndNothingBeyond() {
        assertView(20, """
                ############??
                #@.........#X?
                #..........#??
                ############??
                ??????????????
                """);
    }

    @Test
    void pillarCastsAWideningShadow() {
        assertView(20, """
                .......???
                .....?????
                ...???????
                @#????????
                ...???????
                """);
    }

    @Test
    void rangeIsADisc() {
        assertView(3, """
                ?????????
                ???...???
                ??.....??
                ?.......?
                ?...@...?
                ?.......?
                ??.....??
                ???...???
                """);
        assertView(0, "?@X\n");
    }

    @Test
    void lightPassesBetweenWallsThatTouchAtTheirCorners() {
        assertView(9, """
                @#??
                #..?
                ?...
                ??..
                """);
    }

    @Test
    void viewerInAWallSeesOut() {
        FieldOfView view = FieldOfView.over(3, 1, (row, col) -> col > 0);

        assertThat(view.compute(ORIGIN, 5).cells()).containsExactly(ORIGIN, new Cell(0, 1), new Cell(0, 2));
    }

    @Test
    void viewIsEmptyAtFirstAndThenKeepsItsAnswerUntilComputedAgain() {
        ChunkedMaze maze = new ChunkedMaze(5, 1);
        FieldOfView view = FieldOfView.over(maze);
        assertThat(view.cells()).isEmpty();
        assertThat(view.isVisible(ORIGIN)).isFalse();

        view.compute(ORIGIN, 9);
        maze.setCell(0, 1, false);

        assertThat(view.canSee(ORIGIN, new Cell(0, 4), 9)).isFalse();
        assertThat(view.cells()).hasSize(5);
        assertThat(view.compute(ORIGIN, 9).cells()).hasSize(2);
    }

    @Test
    void giantWorldIsSeenToItsFarCorner() {
        int last = 59_999_999;
        ChunkedMaze world = new ChunkedMaze(last + 1, last + 1);
        world.fill(new Cell(last - 2, 0), new Cell(last - 2, last), false);

        FieldOfView view = FieldOfView.over(world).compute(last, last, 20);

        assertThat(view.cells()).hasSize(3 * 21).endsWith(new Cell(last, last));
    }

    @Test
    void widestMapWraps() {
        int last = Integer.MAX_VALUE - 1;
        FieldOfView view = FieldOfView.over(last + 1, 1, (row, col) -> true).withWrap(false, true);

        assertThat(view.compute(0, last, 2).cells()).map(Cell::col).containsExactly(last - 2, last - 1, last, 0, 1);
        assertThat(view.canSee(ORIGIN, new Cell(0, last), 1)).isTrue();
    }

    @Test
    void wrapThatHasNoMeaningIsRefused() {
        FieldOfView hexes = FieldOfView.over(new ChunkedMaze(5, 3)).withMoves(Moves.HEX_ODD_ROWS);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> hexes.withWrap(true, false))
                .withMessageStartingWith("3 rows of HEX_ODD_ROWS cannot wrap");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> hexes.withWrap(false, true).withMoves(Moves.HEX_ODD_COLS))
                .withMessageStartingWith("5 columns of HEX_ODD_COLS cannot wrap");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FieldOfView.over((row, col) -> true).withWrap(false, true))
                .withMessageStartingWith("a plane without edges cannot wrap");
    }

    @Test
    void planeEndsWhereIntsDo() {
        Cell corner = new Cell(Integer.MAX_VALUE, Integer.MIN_VALUE);
        Cell overflowed = new Cell(Integer.MIN_VALUE, Integer.MAX_VALUE);

        FieldOfView view = FieldOfView.over((row, col) -> true).compute(corner, 1);

        assertThat(view.cells()).hasSize(4).contains(corner);
        assertThat(view.isVisible(overflowed)).isFalse();
        assertThat(view.canSee(corner, overflowed, 5)).isFalse();
    }

    @Test
    void largestRadiusReachesDownAColonnade() {
        int radius = FieldOfView.MAX_RADIUS;
        FieldOfView view = FieldOfView.over((row, col) -> row == 0 || (Math.abs(row) == 1 && col % 2 == 0));

        view.compute(ORIGIN, radius);

        assertThat(view.isVisible(0, -radius)).isTrue();
        assertThat(view.isVisible(0, radius + 1)).isFalse();
        assertThat(view.isVisible(1, radius - 1)).isTrue();
        assertThat(view.canSee(ORIGIN, new Cell(0, radius), radius)).isTrue();
    }

    @Test
    void viewWorksAgainAfterItsLambdaThrew() {
        FieldOfView view = FieldOfView.over((row, col) -> {
            if (col == 4) {
                throw new IllegalStateException("not loaded");
            }
            return true;
        });
        assertThatIllegalStateException().isThrownBy(() -> view.compute(ORIGIN, 9));

        assertThat(view.compute(ORIGIN, 1).cells()).hasSize(9);
    }

    /** An object for each of these cells would take over a gigabyte. */
    @Test
    void theCellsOfTheWidestViewAreListedInLittleMemory() {
        FieldOfView view = FieldOfView.over((row, col) -> true).compute(ORIGIN, FieldOfView.MAX_RADIUS);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        List<Cell> cells = view.cells();

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4 << 20);
        assertThat(cells.size()).isEqualTo(52_720_241);
        assertThat(cells.get(0)).isEqualTo(new Cell(-4_096, -64));
        assertThat(cells.get(cells.size() / 2)).isEqualTo(ORIGIN);
        assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> cells.get(cells.size()));
    }

    @Test
    void mistakesAreNamed() {
        FieldOfView view = FieldOfView.over(new ChunkedMaze(4, 3));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> view.compute(ORIGIN, -1))
                .withMessage("radius -1 is outside 0 to 4096");
        assertThatIllegalArgumentException().isThrownBy(() -> view.canSee(ORIGIN, ORIGIN, 4_097));
        assertThatExceptionOfType(CellIndexOutOfBoundsException.class)
                .isThrownBy(() -> view.compute(0, 4, 1))
                .withMessage("column 4 is outside 0 to 3");
        assertThatExceptionOfType(DimensionException.class)
                .isThrownBy(() -> FieldOfView.over(0, 3, (row, col) -> true))
                .withMessageStartingWith("width 0 ");
        assertThatExceptionOfType(ConcurrentModificationException.class)
                .isThrownBy(() -> view.compute(ORIGIN, 2).forEachVisible((row, col) -> view.compute(row, col, 1)));
    }
}
