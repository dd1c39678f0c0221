import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** Fills a hundred trillion cells, and walks over the few that are stored near one corner. */
public final class GiantWorld {
    private GiantWorld() {}

    public static void main(String[] args) {
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000, true);
        world.fill(new Cell(5, 5), new Cell(10_000_004, 10_000_004), false);
        world.setCell(1, 2, false);
        System.out.println(world.getStoredCellCount() + " cells in " + world.getStoredBytes() / 1_000 + " kB");
        for (Cell cell : world.storedCells(new Cell(0, 0), new Cell(5, 6))) {
            System.out.println(cell);
        }
    }
}
