package karst.bench.paths;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Corners;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import org.jspecify.annotations.Nullable;

/** What every library is given to search: a maze, the steps allowed in it, and perhaps terrain. */
record SearchMap(ChunkedMaze maze, Moves moves, @Nullable Terrain terrain, StepVariant variant) {
    private static final double DIAGONAL = Math.sqrt(2);

    /** Hears of a step between two {@linkplain #placeOf places}. */
    interface Steps {
        void add(int from, int to, double cost);
    }

    SearchMap(ChunkedMaze maze, Moves moves, @Nullable Terrain terrain) {
        this(maze, moves, terrain, StepVariant.PLAIN);
    }

    /** Returns a finder for all but the occupied cells, which each query is told of. */
    PathFinder newFinder() {
        Links links = new Links();
        variant.links().forEach((from, to) -> links.add(from, to, 1));
        PathOptions options = PathOptions.DEFAULT
                .withCorners(variant.corners())
                .withWrap(variant.wraps(), variant.wraps())
                .withLinks(links);
        options = terrain == null ? options : options.withCosts(terrain.toCostMap());
        return PathFinder.on(maze, moves, variant.rivers() == null ? options : options.withStepCosts(1, this::costOf));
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

    double diagonal() {
        return moves == Moves.EIGHT ? DIAGONAL : 1;
    }

    /** Returns the cost of a step between two different cells. Those that are no neighbours are joined by a link. */
    double costOf(int row, int col, int toRow, int toCol) {
        if (!variant.wraps() && Math.abs(toRow - row) + Math.abs(toCol - col) > 2) {
            return 1;
        }
        double length = row != toRow && col != toCol ? diagonal() : 1;
        Terrain rivers = variant.rivers();
        if (rivers != null) {
            return rivers.areAlike(row, col, toRow, toCol) ? length : length + StepVariant.CROSSING;
        }
        return terrain == null ? length : length * terrain.costAt(toRow, toCol);
    }

    /** Tells of every legal step, for the peers that need a graph. */
    void forEachStep(Steps steps) {
        Set<Cell> occupied = Set.copyOf(variant.occupied());
        int mostWalls = moves.isHex() ? 2 : List.of(Corners.values()).indexOf(variant.corners());
        for (Cell from : openCells()) {
            for (Cell neighbor : moves.neighbors(from)) {
                Cell to = variant.wraps() ? wrapped(neighbor) : neighbor;
                long walls = Stream.of(new Cell(from.row(), to.col()), new Cell(to.row(), from.col()))
                        .filter(side -> !isFree(side, occupied))
                        .count();
                if (isFree(to, occupied) && walls <= mostWalls) {
                    steps.add(placeOf(from), placeOf(to), costOf(from.row(), from.col(), to.row(), to.col()));
                }
            }
        }
        variant.links().forEach((from, to) -> steps.add(placeOf(from), placeOf(to), 1));
    }

    private Cell wrapped(Cell cell) {
        return new Cell(Math.floorMod(cell.row(), maze.getHeight()), Math.floorMod(cell.col(), maze.getWidth()));
    }

    private boolean isFree(Cell cell, Set<Cell> occupied) {
        return cell.equals(wrapped(cell)) && maze.isOpen(cell.row(), cell.col()) && !occupied.contains(cell);
    }
}
