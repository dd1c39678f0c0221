package karst.runner.terminal;

import info.gridworld.grid.Location;
import java.util.List;
import java.util.Optional;

/**
 * The part of a world that is in view, as plain data. Drawing it runs none of the program's code.
 *
 * @param frame which cells those are
 * @param tiles row by row
 * @param legend the classes in the grid
 * @param selection the cell that the arrows have chosen
 * @param caption what is in that cell, or else how much of the grid is in view
 * @param message the world's, or nothing
 */
record BoardSnapshot(
        BoardViewport.Frame frame,
        List<List<Tile>> tiles,
        List<OccupantLegend.Entry> legend,
        Optional<Location> selection,
        String caption,
        String message) {
    static final BoardSnapshot EMPTY = new BoardSnapshot(
            new BoardViewport.Frame(0, 0, 0, 0, 1, 1), List.of(), List.of(), Optional.empty(), "", "");
}
