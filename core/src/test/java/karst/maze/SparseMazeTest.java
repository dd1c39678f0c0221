package karst.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class SparseMazeTest extends MazeContract {

    @Override
    Maze make(int width, int height) {
        return new SparseMaze(width, height);
    }

    @Override
    Maze make(int width, int height, boolean defaultValue) {
        return new SparseMaze(width, height, defaultValue);
    }

    @Override
    OptionalLong storedCellCount(Maze maze) {
        return OptionalLong.of(((SparseMaze) maze).getStoredCellCount());
    }

    @Test
    void listIsSortedBehindASentinelAndHoldsNoDefault() throws ReflectiveOperationException {
        SparseMaze maze = new SparseMaze(5, 4);
        maze.setCell(2, 4, false);
        maze.setCell(1, 2, false);
        maze.setCell(1, 2, false);
        maze.setCell(0, 0, true);
        assertThat(indicesIn(maze)).containsExactly(-1L, 7L, 14L);

        maze.setCell(1, 2, true);
        assertThat(indicesIn(maze)).containsExactly(-1L, 14L);
        assertThat(maze.getStoredCellCount()).isEqualTo(1);
    }

    @Test
    void largestMazeNeitherOverflowsNorDelaysItsIterator() {
        int last = Integer.MAX_VALUE - 1;
        SparseMaze maze = new SparseMaze(Integer.MAX_VALUE, Integer.MAX_VALUE);
        maze.setCell(last, last, false);
        maze.setCell(0, 1, false);

        assertThat(maze.isOpen(last, last)).isFalse();
        assertThat(maze.isOpen(2, 3)).as("index 2^32 + 1").isTrue();
        Iterator<Boolean> cells = maze.iterator();
        assertThat(List.of(cells.next(), cells.next(), cells.next())).containsExactly(true, false, true);
    }

    private static List<Object> indicesIn(SparseMaze maze) throws ReflectiveOperationException {
        List<Object> indices = new ArrayList<>();
        for (Object node = field(maze, "head"); node != null; node = field(node, "next")) {
            indices.add(field(node, "index"));
        }
        return indices;
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
