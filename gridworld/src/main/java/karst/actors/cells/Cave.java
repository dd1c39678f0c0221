package karst.actors.cells;

import info.gridworld.grid.Location;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import karst.actors.store.Occupants;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * The inside of a {@code MazeGrid}: a maze and its occupants, each of which stands on open ground. It counts and finds
 * empty cells 64 at a time, so that none has to be listed.
 *
 * @param <E> the type of the occupants
 */
public final class Cave<E> {
    private static volatile Function<@Nullable Object, @Nullable Cave<?>> opener = grid -> null;

    private final ChunkedMaze maze;
    private final Area whole;
    private final Occupants<E> occupants;

    /** Open wherever nobody stands. */
    private final ChunkedMaze vacant;

    /** Made when the whole maze is first searched, and then kept up to date. */
    private int @Nullable [] emptyInRow;

    private long versionSeen;

    /** Makes a cave that nobody lives in. */
    public Cave(ChunkedMaze maze) {
        this.maze = maze;
        this.whole = new Area(0, 0, maze.getHeight() - 1, maze.getWidth() - 1);
        this.occupants = Occupants.forGrid(maze.getHeight(), maze.getWidth());
        this.vacant = new ChunkedMaze(maze.getWidth(), maze.getHeight());
        this.versionSeen = maze.getVersion();
    }

    /** Is called by MazeGrid, with the way to its private cave. This package cannot name it without a cycle. */
    public static void provide(Function<@Nullable Object, @Nullable Cave<?>> way) {
        opener = way;
    }

    /** Returns the cave of a {@code MazeGrid}, and null for anything else. */
    public static @Nullable Cave<?> of(@Nullable Object grid) {
        return opener.apply(grid);
    }

    /** Returns the maze, in which no wall is left on an occupant. */
    public ChunkedMaze maze() {
        catchUp();
        return maze;
    }

    /** Returns the occupants, to be read only. */
    public Occupants<E> occupants() {
        return occupants;
    }

    /** Sets the occupant of an open cell. */
    public void put(int row, int col, E occupant) {
        occupants.put(row, col, occupant);
        setVacant(row, col, false);
    }

    /** Empties a cell. A wall that was put on its occupant meanwhile does not stay. */
    public void remove(int row, int col) {
        catchUp();
        occupants.remove(row, col);
        setVacant(row, col, true);
    }

    /** Returns the number of open cells in an area that nobody stands on. */
    public long countEmpty(Area area) {
        catchUp();
        long count = 0;
        for (int row = area.top(); row <= area.bottom(); row++) {
            count += countEmpty(row, area);
        }
        return count;
    }

    /**
     * Picks an empty cell of the whole maze, or returns null if it has none. The first call reads the maze; later ones
     * take a step for each row.
     *
     * @param choice is told how many there are, and says how many of them, row by row, come before the one it wants
     */
    public @Nullable Location pickEmpty(LongUnaryOperator choice) {
        if (emptyInRow == null) {
            catchUp();
            emptyInRow = new int[maze.getHeight()];
            Arrays.setAll(emptyInRow, row -> readEmpty(row, whole));
        }
        return pickEmpty(whole, choice);
    }

    /** Picks likewise within an area. */
    public @Nullable Location pickEmpty(Area area, LongUnaryOperator choice) {
        long count = countEmpty(area);
        if (count == 0) {
            return null;
        }
        long before = Math.min(count - 1, choice.applyAsLong(count));
        int row = area.top();
        for (int inRow; before >= (inRow = countEmpty(row, area)); row++) {
            before -= inRow;
        }
        int col = area.left();
        for (int inWord; before >= (inWord = Long.bitCount(emptyBits(row, col, area))); col += Long.SIZE) {
            before -= inWord;
        }
        return new Location(row, col + Occupants.placeOfBit(emptyBits(row, col, area), (int) before));
    }

    private void setVacant(int row, int col, boolean isVacant) {
        if (emptyInRow != null && vacant.isOpen(row, col) != isVacant) {
            emptyInRow[row] += isVacant ? 1 : -1;
        }
        vacant.setCell(row, col, isVacant);
    }

    private void catchUp() {
        if (maze.getVersion() == versionSeen) {
            return;
        }
        for (Area edited : maze.getChangesSince(versionSeen)) {
            vacant.storedCells(new Cell(edited.top(), edited.left()), new Cell(edited.bottom(), edited.right()))
                    .forEach(occupied -> maze.setCell(occupied.row(), occupied.col(), true));
        }
        if (emptyInRow != null) {
            for (Area edited : maze.getChangesSince(versionSeen)) {
                for (int row = edited.top(); row <= edited.bottom(); row++) {
                    emptyInRow[row] = readEmpty(row, whole);
                }
            }
        }
        versionSeen = maze.getVersion();
    }

    private int countEmpty(int row, Area area) {
        boolean isWholeRow = area.left() == 0 && area.right() == whole.right();
        return (isWholeRow && emptyInRow != null) ? emptyInRow[row] : readEmpty(row, area);
    }

    private int readEmpty(int row, Area area) {
        int count = 0;
        for (long col = area.left(); col <= area.right(); col += Long.SIZE) {
            count += Long.bitCount(emptyBits(row, (int) col, area));
        }
        return count;
    }

    private long emptyBits(int row, int col, Area area) {
        long inside = -1L >>> Math.max(0, Long.SIZE - 1 - (area.right() - col));
        return maze.getOpenBits(row, col) & vacant.getOpenBits(row, col) & inside;
    }
}
