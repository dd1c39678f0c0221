import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.DimensionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SparseMazeTest {
    private final SparseMaze maze = new SparseMaze(5, 4, true);

    @AfterEach
    void usesNoMazeOfKarsts() throws IllegalAccessException {
        Reachable.assertNoneIsKarsts(maze);
    }

    @Test
    @Tag("points:2")
    @DisplayName("The constructor keeps the size, and refuses a side below 1")
    void constructor() {
        assertEquals(5, maze.getWidth(), "the width");
        assertEquals(4, maze.getHeight(), "the height");
        assertTrue(maze.getDefaultValue(), "the default of an open maze");
        assertFalse(new SparseMaze(1, 1, false).getDefaultValue(), "the default of a blocked maze");
        assertThrows(DimensionException.class, () -> new SparseMaze(0, 4, true), "a width of 0");
        assertThrows(DimensionException.class, () -> new SparseMaze(5, -1, true), "a height of -1");
    }

    @Test
    @Tag("points:3")
    @DisplayName("Cells are remembered, in whatever order they are set")
    void cells() {
        Random random = new Random(1);
        for (SparseMaze tried : List.of(maze, new SparseMaze(5, 4, false))) {
            Boolean[] set = new Boolean[20];
            for (int change = 0; change < 200; change++) {
                int index = random.nextInt(set.length);
                set[index] = random.nextBoolean();
                tried.setCell(index / 5, index % 5, set[index]);
                for (int cell = 0; cell < set.length; cell++) {
                    assertEquals(
                            set[cell] == null ? tried == maze : set[cell],
                            tried.isOpen(cell / 5, cell % 5),
                            "isOpen(" + cell / 5 + ", " + cell % 5 + ") after setCell(" + index / 5 + ", " + index % 5
                                    + ", " + set[index] + ")");
                }
            }
        }
    }

    @Test
    @Tag("points:2")
    @DisplayName("A cell outside the maze is refused")
    void bounds() {
        for (int[] cell : new int[][] {{-1, 0}, {0, -1}, {4, 0}, {0, 5}}) {
            String place = cell[0] + ", " + cell[1];
            Class<CellIndexOutOfBoundsException> refusal = CellIndexOutOfBoundsException.class;
            assertThrows(refusal, () -> maze.isOpen(cell[0], cell[1]), "isOpen(" + place + ")");
            assertThrows(refusal, () -> maze.setCell(cell[0], cell[1], false), "setCell(" + place + ", false)");
            assertThrows(refusal, () -> maze.setCell(cell[0], cell[1], true), "setCell(" + place + ", true)");
        }
    }

    @Test
    @Tag("points:1")
    @DisplayName("An index may be too large for an int")
    void largeIndex() {
        SparseMaze giant = new SparseMaze(65_536, 65_537, true);
        giant.setCell(65_536, 0, false);
        assertFalse(giant.isOpen(65_536, 0), "isOpen(65536, 0) after blocking it");
        assertTrue(giant.isOpen(0, 0), "isOpen(0, 0) after blocking (65536, 0)");
    }

    @Test
    @Tag("points:2")
    @DisplayName("The count is of the cells that differ from the default")
    void count() {
        maze.setCell(0, 0, true);
        assertEquals(0, maze.getStoredCellCount(), "after opening an open cell");
        maze.setCell(1, 2, false);
        maze.setCell(2, 4, false);
        maze.setCell(2, 4, false);
        assertEquals(2, maze.getStoredCellCount(), "after blocking one cell once and another twice");
        maze.setCell(1, 2, true);
        assertEquals(1, maze.getStoredCellCount(), "after opening one of them again");
    }

    @Test
    @Tag("points:2")
    @DisplayName("clear forgets every cell, and takes a new default")
    void clear() {
        maze.setCell(1, 2, false);
        maze.clear(true);
        assertTrue(maze.isOpen(1, 2), "isOpen of a blocked cell after clear(true)");
        assertEquals(0, maze.getStoredCellCount(), "the count after clear(true)");
        maze.clear(false);
        assertFalse(maze.getDefaultValue(), "the default after clear(false)");
        assertFalse(maze.isOpen(3, 3), "a cell after clear(false)");
    }

    @Test
    @Tag("points:2")
    @DisplayName("The iterator gives every cell, row by row")
    void iterator() {
        maze.setCell(3, 4, false);
        maze.setCell(0, 0, false);
        maze.setCell(1, 2, false);
        Iterator<Boolean> cells = maze.iterator();
        StringBuilder drawn = new StringBuilder();
        while (cells.hasNext() && drawn.length() <= 20) {
            drawn.append(cells.next() ? '.' : '#');
        }
        assertEquals("#......#...........#", drawn.toString(), "the cells, with # for a blocked one");
        assertThrows(NoSuchElementException.class, cells::next, "next() after the last cell");
    }

    /** An iterator that searches the list for each cell would follow 500 billion links, and so run out of time. */
    @Test
    @Tag("points:1")
    @DisplayName("The iterator takes constant time for each cell")
    void iteratorKeepsItsPlace() {
        SparseMaze walls = new SparseMaze(1_000, 1_000, true);
        for (int index = 999_999; index >= 0; index--) {
            walls.setCell(index / 1_000, index % 1_000, false);
        }
        Iterator<Boolean> cells = walls.iterator();
        for (int index = 0; index < 1_000_000; index++) {
            assertFalse(cells.next(), "a cell of a maze that is all walls");
        }
    }

    /** Even at one bit a cell, this maze would not fit in the heap of 256 MB that a submission gets. */
    @Test
    @Tag("points:3")
    @DisplayName("A giant maze with few walls fits in memory")
    void giantMaze() {
        SparseMaze giant = new SparseMaze(46_000, 46_000, true);
        for (int wall = 0; wall < 1_000; wall++) {
            giant.setCell(46 * wall, 45_999 - wall, false);
        }
        assertFalse(giant.isOpen(46 * 999, 45_000), "a wall");
        assertTrue(giant.isOpen(45_999, 45_999), "the last cell");
        assertTrue(giant.iterator().next(), "the iterator's first cell");
    }

    @Test
    @Tag("points:2")
    @DisplayName("The maze keeps a node for each stored cell, and nothing more")
    void nodes() throws IllegalAccessException {
        int atFirst = Reachable.from(maze).size();
        for (int col = 0; col < 5; col++) {
            maze.setCell(1, col, false);
            maze.setCell(2, col, true);
        }
        Reachable.assertAllAreStudents(maze);
        assertEquals(5, Reachable.from(maze).size() - atFirst, "the nodes for 5 walls");
        maze.setCell(1, 0, true);
        maze.setCell(1, 4, true);
        assertEquals(3, Reachable.from(maze).size() - atFirst, "the nodes after 2 of those are opened again");
    }
}
