package karst.path;

/** Jump point search with eight moves: sweeps are diagonal, and run along both of their straight parts. */
final class EightWaySearch extends JumpSearch {

    EightWaySearch(Terrain terrain) {
        super(terrain);
    }

    @Override
    long openCost(int rows, int cols) {
        return Math.max(rows, cols) * STRAIGHT + Math.min(rows, cols) * (DIAGONAL - STRAIGHT);
    }

    @Override
    int rowsSwept(int rows, int cols) {
        return Math.min(rows, cols);
    }

    @Override
    int colsSwept(int rows, int cols) {
        return Math.min(rows, cols);
    }

    @Override
    void expand(int row, int col, long cost, int ways) {
        Tile tile = terrain.tileAt(row, col);
        boolean north = Way.isIn(ways, Way.NORTH) && run(tile, Way.NORTH, row, col, cost);
        boolean east = Way.isIn(ways, Way.EAST) && run(tile, Way.EAST, row, col, cost);
        boolean south = Way.isIn(ways, Way.SOUTH) && run(tile, Way.SOUTH, row, col, cost);
        boolean west = Way.isIn(ways, Way.WEST) && run(tile, Way.WEST, row, col, cost);
        if (north && east) {
            sweep(Way.NORTH, Way.EAST, row, col, cost);
        }
        if (south && east) {
            sweep(Way.SOUTH, Way.EAST, row, col, cost);
        }
        if (south && west) {
            sweep(Way.SOUTH, Way.WEST, row, col, cost);
        }
        if (north && west) {
            sweep(Way.NORTH, Way.WEST, row, col, cost);
        }
    }

    /** Sweeps from a cell whose neighbours in both ways are open, so that the first step cuts no corner. */
    private void sweep(int vertical, int horizontal, int fromRow, int fromCol, long fromCost) {
        for (int step = 1; ; step++) {
            int row = fromRow + step * Way.rowStep(vertical);
            int col = fromCol + step * Way.colStep(horizontal);
            long cost = fromCost + step * DIAGONAL;
            Tile tile = terrain.tileAt(row, col);
            if (!tile.isOpen(row, col)) {
                return;
            }
            if (step == LONGEST_SWEEP || isGoal(row, col)) {
                reach(row, col, cost, Way.setOf(vertical) | Way.setOf(horizontal));
                return;
            }
            boolean verticalIsFree = run(tile, vertical, row, col, cost);
            boolean horizontalIsFree = run(tile, horizontal, row, col, cost);
            if (!verticalIsFree || !horizontalIsFree) {
                return;
            }
        }
    }
}
