package karst.formats.text;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.map.MapData;
import karst.formats.map.WallRows;
import karst.formats.text.RowLengths.Body;
import karst.formats.text.SymbolCensus.Symbol;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/** The second pass over a text map, which turns each symbol into what the legend says that it means. */
final class TextMapBuilder {
    // A maze takes the less of these two.
    private static final int BYTES_PER_CHUNK = 590;
    private static final int BYTES_PER_LONE_WALL = 24;

    private static final int CHUNK_SIDE = 64;
    private static final int COST_PAGE_SIDE = 32;

    private final InputFile source;
    private final RowSplitter cells;
    private final Legend legend;
    private final Body body;

    // By id.
    private final boolean[] isWall;
    private final double[] costOf;

    /** Takes the splitter of the first pass, whose ids the legend has. */
    TextMapBuilder(InputFile source, RowSplitter cells, Legend legend, Body body) {
        this.source = source;
        this.cells = cells;
        this.legend = legend;
        this.body = body;
        isWall = new boolean[cells.symbols().size()];
        costOf = new double[isWall.length];
        Arrays.fill(costOf, 1);
        legend.walls().forEach(wall -> isWall[wall.id()] = true);
        legend.costs().forEach((symbol, cost) -> costOf[symbol.id()] = cost);
    }

    MapData build(TextLines file) throws IOException {
        FileLimits.checkHeap(bytesNeeded(), source.path());
        ChunkedMaze maze = new ChunkedMaze(body.width(), body.height());
        CostMap costs = new CostMap(maze.getWidth(), maze.getHeight());
        for (int row = 0; row < maze.getHeight(); row++) {
            cells.split(nextRow(file), file.lineNumber());
            if (cells.symbols().size() > isWall.length) {
                throw file.error("the file has changed while it was read");
            }
            addRow(row, maze, costs);
        }
        return MapData.of(maze)
                .withCosts(legend.costs().isEmpty() ? null : costs)
                .withEndpoints(
                        legend.marks().start().map(this::cellOf).orElse(null),
                        legend.marks().goal().map(this::cellOf).orElse(null));
    }

    private String nextRow(TextLines file) throws IOException {
        for (String line = file.next(); line != null; line = file.next()) {
            if (body.lines().get(file.index())) {
                return line;
            }
        }
        throw file.error("the file has changed while it was read");
    }

    private void addRow(int row, ChunkedMaze maze, CostMap costs) {
        BitSet walls = new BitSet(maze.getWidth());
        for (int col = 0; col < maze.getWidth(); col++) {
            int id = cells.symbolAt(col);
            if (isWall[id]) {
                walls.set(col);
            } else if (costOf[id] != 1) {
                costs.set(row, col, costOf[id]);
            }
        }
        WallRows.block(maze, row, 0, walls);
    }

    private Cell cellOf(Symbol mark) {
        return new Cell(body.lines().get(0, mark.index()).cardinality(), mark.col());
    }

    /** Supposes that the cells with a cost lie together, since a {@code CostMap} refuses what it cannot hold. */
    private long bytesNeeded() {
        long walls =
                Math.min(BYTES_PER_CHUNK * squares(CHUNK_SIDE), BYTES_PER_LONE_WALL * Convention.cells(legend.walls()));
        long priced = legend.costs().keySet().stream().mapToLong(Symbol::count).sum();
        long cellsPerPage = (long) Math.min(COST_PAGE_SIDE, body.width()) * Math.min(COST_PAGE_SIDE, body.height());
        boolean areBytes = legend.costs().values().stream().allMatch(cost -> cost == (cost.intValue() & 0xFF));
        return walls + priced / cellsPerPage * COST_PAGE_SIDE * COST_PAGE_SIDE * (areBytes ? 1 : Double.BYTES);
    }

    private long squares(int side) {
        return ((body.width() - 1L) / side + 1) * ((body.height() - 1L) / side + 1);
    }
}
