package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Scene.Terrain;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class WouldBlockTest {

    @Property(tries = 200, seed = "22", shrinking = ShrinkingMode.OFF)
    void tellsWhatBuildingTheWallsWouldShow(@ForAll long seed, @ForAll Moves moves, @ForAll Terrain terrain) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Scene scene = Scene.any(random, moves, terrain, false);
        PathFinder finder = scene.finder(scene.options.withNearest(random.nextBoolean()));
        if (random.nextBoolean()) {
            finder.prepare();
        }
        List<Cell> walls = scene.anyArea().cells();
        List<Cell> starts = Stream.generate(scene::anyCell)
                .limit(20)
                .filter(finder::fits)
                .limit(2)
                .toList();
        List<Cell> goals = Stream.generate(scene::anyCell).limit(3).toList();
        long version = scene.maze.getVersion();

        boolean blocks = finder.wouldBlock(walls, starts, goals);

        assertThat(scene.maze.getVersion()).isEqualTo(version);
        walls.forEach(wall -> scene.maze.setCell(wall.row(), wall.col(), false));
        assertThat(blocks)
                .isEqualTo(starts.stream()
                        .anyMatch(start -> goals.stream()
                                .noneMatch(scene.oracle(goals, start).costsFrom(List.of(start))::containsKey)));
    }

    @Test
    void aWallOnAStartOrOnTheOnlyGoalBlocks() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(9, 9), Moves.FOUR);
        List<Cell> spawn = List.of(new Cell(0, 0));
        List<Cell> exit = List.of(new Cell(8, 8));

        assertThat(finder.wouldBlock(spawn, spawn, exit)).isTrue();
        assertThat(finder.wouldBlock(exit, spawn, exit)).isTrue();
        assertThat(finder.wouldBlock(List.of(new Cell(0, 1)), spawn, exit)).isFalse();
    }
}
