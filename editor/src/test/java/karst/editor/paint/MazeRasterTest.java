package karst.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazeRasterTest {

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 9})
    void aSquareIsOpenOrWallOnlyIfAllItsCellsAre(int shift) {
        Random random = new Random(shift);
        ChunkedMaze maze = new ChunkedMaze(701, 533, shift % 2 == 0);
        for (int fill = 0; fill < 12; fill++) {
            Cell corner = new Cell(random.nextInt(533), random.nextInt(701));
            maze.fill(corner, new Cell(random.nextInt(533), random.nextInt(701)), random.nextBoolean());
        }
        MazeRaster raster = new MazeRaster(maze, new Area(37, 75, 532, 700), shift);

        int index = 0;
        for (int row = raster.grid().top(); row <= raster.grid().bottom(); row++) {
            for (int col = raster.grid().left(); col <= raster.grid().right(); col++) {
                Area square = Areas.square(maze, row, col, shift);
                int tone = raster.tone(index++);
                assertThat(tone == MazeRaster.OPEN).isEqualTo(isAll(maze, square, true));
                assertThat(tone == MazeRaster.WALL).isEqualTo(isAll(maze, square, false));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {60_000_000, Integer.MAX_VALUE})
    void aLoneCellShowsFromEveryDistance(int side) {
        ChunkedMaze world = new ChunkedMaze(side, side);
        Cell lone = new Cell(side - 2, side - 3);
        world.setCell(lone.row(), lone.col(), false);

        for (int shift = 2; shift <= 24; shift++) {
            int first = (int) Math.max(0, side - (200L << shift));
            MazeRaster raster = new MazeRaster(world, new Area(first, first, side - 1, side - 1), shift);
            assertThat(tones(raster).filter(tone -> tone > MazeRaster.WALL / 4)).hasSize(1);
            assertThat(raster.isolatedCells()).hasSize(1);
            assertThat(IsolatedCells.cellIn(world, raster.isolatedCells().get(0)))
                    .contains(lone);
        }
    }

    @Test
    void aLongWallIsNoSpeck() {
        ChunkedMaze world = new ChunkedMaze(100_000, 100_000);
        world.fill(new Cell(500, 500), new Cell(500, 90_000), false);

        assertThat(new MazeRaster(world, Areas.whole(world), 8).isolatedCells()).isEmpty();
    }

    @Test
    void aBackgroundIsNotComputedFromAfar() {
        ChunkedMaze world = ChunkedMaze.over(60_000_000, 60_000_000, (top, left) -> {
            throw new AssertionError("computed the chunk at " + new Cell(top, left));
        });

        assertThat(tones(new MazeRaster(world, Areas.whole(world), 17)).distinct())
                .hasSize(1);
        assertThat(tones(new MazeRaster(world, new Area(0, 0, 2_000, 2_000), 1)).distinct())
                .hasSize(1);
    }

    private static IntStream tones(MazeRaster raster) {
        return IntStream.range(0, (int) Areas.cells(raster.grid())).map(raster::tone);
    }

    private static boolean isAll(ChunkedMaze maze, Area area, boolean open) {
        return IntStream.rangeClosed(area.top(), area.bottom())
                .allMatch(row -> IntStream.rangeClosed(area.left(), area.right())
                        .allMatch(col -> maze.isOpen(row, col) == open));
    }
}
