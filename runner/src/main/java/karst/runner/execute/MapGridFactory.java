package karst.runner.execute;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.function.UnaryOperator;
import karst.actors.MazeGrid;
import karst.maze.ChunkedMaze;

/** Makes the grids of {@code --map}: each has a copy of the maze, and takes over the occupants of the grid before. */
public final class MapGridFactory implements UnaryOperator<Grid<?>> {
    private final ChunkedMaze maze;

    /** Takes the maze that each grid copies. */
    public MapGridFactory(ChunkedMaze maze) {
        this.maze = maze;
    }

    /** Returns the maze that each grid copies. */
    public ChunkedMaze maze() {
        return maze;
    }

    @Override
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // An actor that knows its grid is in a grid of actors.
    public Grid<?> apply(Grid<?> own) {
        Grid<Object> grid = new MazeGrid<>(ChunkedMaze.copyOf(maze));
        for (Location cell : own.getOccupiedLocations()) {
            Object occupant = own.get(cell);
            if (occupant instanceof Actor actor && actor.getGrid() == own) {
                actor.removeSelfFromGrid();
                actor.putSelfInGrid((Grid<Actor>) (Grid<?>) grid, cell);
            } else if (occupant != null) {
                grid.put(cell, occupant);
            }
        }
        return grid;
    }
}
