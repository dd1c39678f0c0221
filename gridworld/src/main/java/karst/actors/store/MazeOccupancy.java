package karst.actors.store;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * The storage of a {@code MazeGrid}: a maze, and its occupants, each of which stands on an open cell. It counts and
 * finds empty cells 64 at a time, so that none has to be listed.
 *
 * @param <E> the type of the occupants
 */
public final class MazeOccupancy<E> {
    /** So many chunks are not worth dropping. */
    private static final int FEW_CHUNKS = 256;

    private final ChunkedMaze maze;
    private final Area whole;
    private final Occupants<E> occupants;

    /** Open wherever nobody stands. */
    private final ChunkedMaze vacant;

    /** One for each area that is picked from again and again: the whole maze, or squares around its entrance. */
    private final Map<Area, EmptyCellIndex> indexes = new HashMap<>();

    /** Holds every chunk that has an occupant. It is made at an edit, and dropped once most of its chunks are empty. */
    private @Nullable ChunkRangeTree occupiedChunks;

    private Cell entrance = new Cell(0, 0);
    private long entranceVersion = -1;
    private long versionSeen;

    /** Makes the storage of a maze with no occupants. */
    public MazeOccupancy(ChunkedMaze maze) {
        this.maze = maze;
        this.whole = new Area(0, 0, maze.getHeight() - 1, maze.getWidth() - 1);
        this.occupants = Occupants.forGrid(maze.getHeight(), maze.getWidth());
        this.vacant = new ChunkedMaze(maze.getWidth(), maze.getHeight());
        this.versionSeen = maze.getVersion();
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
        if (occupiedChunks != null) {
            occupiedChunks.add(row, col);
            occupiedChunks = occupiedChunks.size() > FEW_CHUNKS + 2L * occupants.size() ? null : occupiedChunks;
        }
    }

    /** Empties a cell. A wall that was put on its occupant meanwhile does not stay. */
    public void remove(int row, int col) {
        catchUp();
        occupants.remove(row, col);
        setVacant(row, col, true);
    }

    /** Returns the empty cells of the whole maze. The first call reads the maze, and later ones reuse the index. */
    public EmptyCellIndex emptyCells() {
        return cachedEmptyCellsIn(whole);
    }

    /** Returns the empty cells of an area, for use at once. Each call reads the area. */
    public EmptyCellIndex emptyCellsIn(Area area) {
        return new EmptyCellIndex(maze(), vacant, area);
    }

    /** Returns the empty cells of an area, and keeps them up to date until the entrance moves. */
    public EmptyCellIndex cachedEmptyCellsIn(Area area) {
        catchUp();
        return indexes.computeIfAbsent(area, wanted -> new EmptyCellIndex(maze, vacant, wanted));
    }

    /** Returns where actors begin in a vast maze: the first of the {@link #dugCells}, or the north-west corner. */
    public Cell entrance() {
        if (entranceVersion != maze().getVersion()) {
            Iterator<Cell> dug = dugCells().iterator();
            Cell latest = dug.hasNext() ? dug.next() : new Cell(0, 0);

            if (!latest.equals(entrance)) {
                indexes.clear();
            }
            entrance = latest;
            entranceVersion = maze.getVersion();
        }
        return entrance;
    }

    /** Returns the open cells of a maze that began as solid rock, and nothing for any other. */
    public Iterable<Cell> dugCells() {
        return (maze.getDefaultValue() || maze.getBackground().isPresent()) ? List.of() : maze().storedCells();
    }

    private void setVacant(int row, int col, boolean isVacant) {
        if (vacant.isOpen(row, col) == isVacant) {
            return;
        }
        vacant.setCell(row, col, isVacant);
        for (EmptyCellIndex index : indexes.values()) {
            index.update(row, col, isVacant);
        }
    }

    /** Takes away the walls that have been put on occupants. */
    private void catchUp() {
        if (maze.getVersion() == versionSeen) {
            return;
        }
        if (occupiedChunks == null) {
            occupiedChunks = new ChunkRangeTree(maze.getHeight());
            occupants.forEach(occupiedChunks::add);
        }
        for (Area edited : maze.getChangesSince(versionSeen)) {
            occupiedChunks.forEachIn(edited, this::reopenOccupied);
        }
        versionSeen = maze.getVersion();
    }

    private void reopenOccupied(Area area) {
        vacant.storedCells(new Cell(area.top(), area.left()), new Cell(area.bottom(), area.right()))
                .forEach(occupied -> maze.setCell(occupied.row(), occupied.col(), true));
    }
}
