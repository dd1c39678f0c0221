package karst.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.FloorPlan;
import karst.path.Moves;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares views of random maps with {@link PlainSight}, and checks that sight is mutual. */
class RandomViewsTest {

    private static ChunkedMaze randomMaze(int width, int height, Random random) {
        double walls = random.nextDouble() * random.nextDouble() * 0.6;
        return ChunkedMaze.of(width, height, (row, col) -> random.nextDouble() >= walls);
    }

    private static List<Cell> cellsOf(ChunkedMaze maze, int margin) {
        List<Cell> cells = new ArrayList<>();
        for (int row = -margin; row < maze.getHeight() + margin; row++) {
            for (int col = -margin; col < maze.getWidth() + margin; col++) {
                cells.add(new Cell(row, col));
            }
        }
        return cells;
    }

    private static boolean isInside(ChunkedMaze maze, int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth();
    }

    private static Cell anyCell(ChunkedMaze maze, Random random) {
        return new Cell(random.nextInt(maze.getHeight()), random.nextInt(maze.getWidth()));
    }

    private static void assertAnswers(
            FieldOfView view, Cell viewer, int radius, ChunkedMaze maze, Set<Cell> expected, int seed) {
        List<Cell> asked = cellsOf(maze, 2);
        List<Cell> inOrder = asked.stream().filter(expected::contains).toList();

        view.compute(viewer, radius);

        assertThat(view.cells()).as("seed %d", seed).hasSameSizeAs(inOrder);
        assertThat(new HashSet<>(view.cells())).as("seed %d", seed).isEqualTo(expected);
        assertThat(asked.stream().filter(view::isVisible)).as("seed %d", seed).isEqualTo(inOrder);
        assertThat(asked.stream().filter(cell -> view.canSee(viewer, cell, radius)))
                .as("seed %d", seed)
                .isEqualTo(inOrder);
    }

    @ParameterizedTest
    @EnumSource
    void viewIsWhatRaysReach(Moves moves) {
        for (int seed = 100 * moves.ordinal(); seed < 100 * moves.ordinal() + 25; seed++) {
            Random random = new Random(seed);
            ChunkedMaze maze = randomMaze(1 + random.nextInt(45), 1 + random.nextInt(25), random);
            PlainSight plain = new PlainSight((row, col) -> isInside(maze, row, col) && maze.isOpen(row, col), moves);
            FieldOfView view = FieldOfView.over(maze).withMoves(moves);
            for (int turn = 0; turn < 3; turn++) {
                Cell viewer = anyCell(maze, random);
                int radius = random.nextInt(22);
                Set<Cell> expected = new HashSet<>(cellsOf(maze, 0));
                expected.removeIf(cell -> !plain.sees(viewer, cell, radius));

                assertAnswers(view, viewer, radius, maze, expected, seed);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void wrappedViewIsThatOfTheMapLaidEndToEnd(Moves moves) {
        for (int seed = 100 * moves.ordinal(); seed < 100 * moves.ordinal() + 30; seed++) {
            Random random = new Random(seed);
            int width = 2 + 2 * random.nextInt(10) - (moves.name().endsWith("COLS") ? 0 : random.nextInt(2));
            int height = 2 + 2 * random.nextInt(10) - (moves.name().endsWith("ROWS") ? 0 : random.nextInt(2));
            ChunkedMaze maze = randomMaze(width, height, random);
            boolean joinRows = seed % 3 != 0;
            boolean joinCols = seed % 3 != 1;
            FloorPlan exists = (row, col) -> isInside(maze, joinRows ? 0 : row, joinCols ? 0 : col);
            FloorPlan repeated = (row, col) ->
                    exists.isOpen(row, col) && maze.isOpen(Math.floorMod(row, height), Math.floorMod(col, width));
            PlainSight plain = new PlainSight(repeated, moves);
            Cell viewer = anyCell(maze, random);
            int radius = random.nextInt(10);
            Set<Cell> expected = new HashSet<>();
            for (Cell cell : cellsOf(maze, 2 * radius)) {
                if (exists.isOpen(cell.row(), cell.col()) && plain.sees(viewer, cell, radius)) {
                    expected.add(new Cell(Math.floorMod(cell.row(), height), Math.floorMod(cell.col(), width)));
                }
            }

            FieldOfView view =
                    FieldOfView.over(maze).withWrap(joinRows, joinCols).withMoves(moves);

            assertAnswers(view, viewer, radius, maze, expected, seed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void sightBetweenFloorsIsMutual(Moves moves) {
        for (int seed = 100 * moves.ordinal(); seed < 100 * moves.ordinal() + 4; seed++) {
            Random random = new Random(seed);
            ChunkedMaze maze = randomMaze(20, 16, random);
            FieldOfView view = FieldOfView.over(maze).withMoves(moves).withWrap(seed % 2 == 1, seed % 4 >= 2);
            int radius = 4 + random.nextInt(16);
            List<Cell> floors = cellsOf(maze, 0);
            floors.removeIf(cell -> !maze.isOpen(cell.row(), cell.col()));
            boolean[][] sees = new boolean[floors.size()][floors.size()];
            boolean[][] isSeenBy = new boolean[floors.size()][floors.size()];
            for (int one = 0; one < floors.size(); one++) {
                view.compute(floors.get(one), radius);
                for (int other = 0; other < floors.size(); other++) {
                    sees[one][other] = view.isVisible(floors.get(other));
                    isSeenBy[other][one] = sees[one][other];
                }
            }

            assertThat(sees).as("seed %d", seed).isEqualTo(isSeenBy);
        }
    }

    @ParameterizedTest
    @EnumSource(names = "FOUR", mode = EnumSource.Mode.EXCLUDE)
    void radiusOneShowsTheCellsThatAStepReaches(Moves moves) {
        FieldOfView plane = FieldOfView.over((row, col) -> true).withMoves(moves);
        for (Cell viewer : cellsOf(new ChunkedMaze(1, 1), 2)) {
            assertThat(plane.compute(viewer, 1).cells())
                    .filteredOn(cell -> !cell.equals(viewer))
                    .containsExactlyInAnyOrderElementsOf(moves.neighbors(viewer));
        }
    }
}
