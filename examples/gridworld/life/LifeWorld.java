import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.util.ArrayList;
import java.util.HashSet;

/** Conway's Game of Life. A cell lives on with two or three neighbours, and is born with three. */
public class LifeWorld extends World<LifeCell> {
    private int generation;

    public LifeWorld(int rows, int cols) {
        super(new BoundedGrid<>(rows, cols));
        setMessage("Click on a cell to bring it to life, or to empty it.");
    }

    /** Decides every birth and death first, and only then changes the grid. */
    @Override
    public void step() {
        Grid<LifeCell> grid = getGrid();
        HashSet<Location> births = new HashSet<>();
        ArrayList<Location> deaths = new ArrayList<>();
        for (Location cell : grid.getOccupiedLocations()) {
            grid.get(cell).growOlder();
            int neighbours = grid.getNeighbors(cell).size();
            if (neighbours < 2 || neighbours > 3) {
                deaths.add(cell);
            }
            for (Location empty : grid.getEmptyAdjacentLocations(cell)) {
                if (grid.getNeighbors(empty).size() == 3) {
                    births.add(empty);
                }
            }
        }
        for (Location cell : deaths) {
            grid.remove(cell);
        }
        for (Location cell : births) {
            grid.put(cell, new LifeCell());
        }
        generation++;
        setMessage("Generation " + generation);
    }

    @Override
    public boolean locationClicked(Location cell) {
        if (remove(cell) == null) {
            add(cell, new LifeCell());
        }
        return true;
    }
}
