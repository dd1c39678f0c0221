package karst.bench.paths;

import java.util.List;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import org.jspecify.annotations.Nullable;

/** What every library is given to search: a maze, the moves allowed in it, and perhaps terrain. */
record SearchMap(ChunkedMaze maze, Moves moves, @Nullable RandomTerrain terrain) {

    /** Hears of a step between two {@linkplain #placeOf places}, and of what it costs to enter the second. */
    interface Steps {
        void add(int from, int to, boolean diagonal, int cost);
    }

    PathFinder newFinder() {
        return PathFinder.on(
                maze,
                moves,
                terrain == null ? PathOptions.DEFAULT : PathOptions.DEFAULT.withCosts(terrain.toCostMap()));
    }

    int places() {
        return maze.getWidth() * maze.getHeight();
    }

    /** Numbers the cells row by row, walls too. */
    int placeOf(Cell cell) {
        return cell.row() * maze.getWidth() + cell.col();
    }

    List<Cell> openCells() {
        return IntStream.range(0, places())
                .mapToObj(place -> new Cell(place / maze.getWidth(), place % maze.getWidth()))
                .filter(cell -> maze.isOpen(cell.row(), cell.col()))
                .toList();
    }

    /** Tells of every legal step, for the peers that need a graph. No step cuts a corner. */
    void forEachStep(Steps steps) {
        for (Cell from : openCells()) {
            for (int row = from.row() - 1; row <= from.row() + 1; row++) {
                for (int col = from.col() - 1; col <= from.col() + 1; col++) {
                    boolean diagonal = row != from.row() && col != from.col();
                    boolean allowed = diagonal ? moves == Moves.EIGHT : row != from.row() || col != from.col();
                    if (allowed && isOpen(row, col) && isOpen(row, from.col()) && isOpen(from.row(), col)) {
                        int cost = terrain == null ? 1 : terrain.costAt(row, col);
                        steps.add(placeOf(from), placeOf(new Cell(row, col)), diagonal, cost);
                    }
                }
            }
        }
    }

    private boolean isOpen(int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth() && maze.isOpen(row, col);
    }
}
