package karst.formats.map;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import org.jspecify.annotations.Nullable;

/**
 * The content of a map file, as readers return it and writers take it.
 *
 * @param maze the cells
 * @param costs the terrain costs, if there are any
 * @param water open where a blocked cell of the maze is water, if there is any
 * @param moves the moves that the file names, if it does
 * @param origin what the maze's cell (0, 0) is called in the world that it came from
 * @param start the cell marked as a route's start, if there is one
 * @param goal likewise for its goal
 * @param interpretation one line that says how the file was read, if the reader had a choice to make
 */
public record MapData(
        ChunkedMaze maze,
        @Nullable CostMap costs,
        @Nullable ChunkedMaze water,
        @Nullable Moves moves,
        Cell origin,
        @Nullable Cell start,
        @Nullable Cell goal,
        @Nullable String interpretation) {
    public static final Cell DEFAULT_ORIGIN = new Cell(0, 0);

    /** Refuses costs of another size than the maze. */
    public MapData {
        if (costs != null && (costs.getWidth() != maze.getWidth() || costs.getHeight() != maze.getHeight())) {
            throw new IllegalArgumentException("the costs are " + costs.getWidth() + " x " + costs.getHeight()
                    + ", but the maze is " + maze.getWidth() + " x " + maze.getHeight());
        }
    }

    /** Returns a map that is only its cells. */
    public static MapData of(ChunkedMaze maze) {
        return new MapData(maze, null, null, null, DEFAULT_ORIGIN, null, null, null);
    }

    public MapData withCosts(@Nullable CostMap other) {
        return new MapData(maze, other, water, moves, origin, start, goal, interpretation);
    }

    public MapData withWater(ChunkedMaze other) {
        return new MapData(maze, costs, other, moves, origin, start, goal, interpretation);
    }

    /** Tells whether a cell is water. One that has been opened since is land. */
    public boolean isWater(int row, int col) {
        return water != null && water.isOpen(row, col) && !maze.isOpen(row, col);
    }

    public MapData withMoves(@Nullable Moves other) {
        return new MapData(maze, costs, water, other, origin, start, goal, interpretation);
    }

    public MapData withOrigin(Cell other) {
        return new MapData(maze, costs, water, moves, other, start, goal, interpretation);
    }

    public MapData withEndpoints(@Nullable Cell otherStart, @Nullable Cell otherGoal) {
        return new MapData(maze, costs, water, moves, origin, otherStart, otherGoal, interpretation);
    }

    public MapData withInterpretation(@Nullable String other) {
        return new MapData(maze, costs, water, moves, origin, start, goal, other);
    }
}
