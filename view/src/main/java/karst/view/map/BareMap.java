package karst.view.map;

import java.util.List;
import java.util.Optional;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.CellCost;

/** A map without a query: its walls, the shape of its cells and its terrain. */
record BareMap(Maze maze, GridTopology topology, Optional<CellCost> terrain) implements MoverMap {
    @Override
    public boolean hasWater() {
        return false;
    }

    @Override
    public boolean isWater(int row, int col) {
        return false;
    }

    @Override
    public Footprint footprint() {
        return Footprint.ONE_CELL;
    }

    @Override
    public List<Cell> occupied() {
        return List.of();
    }
}
