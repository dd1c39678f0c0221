package karst.path;

import karst.maze.ChunkedMaze;

/** The textbook searches, in which every jump is one step: A*, or without its estimate Dijkstra's algorithm. */
final class CellSearch extends JumpSearch {
    private final ChunkedMaze maze;
    private final boolean diagonals;
    private final boolean guided;

    CellSearch(ChunkedMaze maze, Terrain terrain, Moves moves, boolean guided) {
        super(terrain);
        this.maze = maze;
        this.diagonals = moves == Moves.EIGHT;
        this.guided = guided;
    }

    @Override
    long openCost(int rows, int cols) {
        long savedByDiagonals = diagonals ? Math.min(rows, cols) * (2 * STRAIGHT - DIAGONAL) : 0;
        return guided ? ((long) rows + cols) * STRAIGHT - savedByDiagonals : 0;
    }

    @Override
    int rowsSwept(int rows, int cols) {
        return 0;
    }

    @Override
    int colsSwept(int rows, int cols) {
        return 0;
    }

    @Override
    void expand(int row, int col, long cost, int ways) {
        for (int way = 0; way < Way.COUNT; way++) {
            int aheadRow = row + Way.rowStep(way);
            int aheadCol = col + Way.colStep(way);
            if (isOpen(aheadRow, aheadCol)) {
                reach(aheadRow, aheadCol, cost + STRAIGHT, Way.ALL);
                int down = Way.rowStep(Way.rightOf(way));
                int across = Way.colStep(Way.rightOf(way));
                if (diagonals && isOpen(row + down, col + across) && isOpen(aheadRow + down, aheadCol + across)) {
                    reach(aheadRow + down, aheadCol + across, cost + DIAGONAL, Way.ALL);
                }
            }
        }
    }

    private boolean isOpen(int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth() && maze.isOpen(row, col);
    }
}
