package karst.formats.tiled;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.ReadSettings;
import karst.formats.map.SymbolSet;
import karst.formats.tiled.LayerWalls.Basis;
import karst.formats.tiled.TiledGeometry.OutlineSink;
import karst.formats.tiled.TiledGeometry.Shift;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import org.jspecify.annotations.Nullable;

/**
 * Makes the maze and the costs of a Tiled map whose walls are chosen. A wall in any layer blocks its cell, and the
 * topmost tile with a cost gives it that.
 */
final class TiledMazeBuilder {
    private final TiledMap map;
    private final ReadSettings settings;
    private final TileCosts tileCosts;
    private final TiledGeometry geometry;

    private final Cell origin;
    private final ChunkedMaze maze;
    private final CostMap costs;
    private final @Nullable Moves moves;
    private final WallWriter shapes;
    private final OutlineSink rasterizer;

    TiledMazeBuilder(TiledMap map, ReadSettings settings, TileCosts tileCosts, TiledExtent extent) {
        this.map = map;
        this.settings = settings;
        this.tileCosts = tileCosts;
        this.geometry = new TiledGeometry(map);
        this.origin = extent.origin();
        this.maze = new ChunkedMaze(extent.width(), extent.height(), !areGapsWalls(settings));
        this.costs = new CostMap(maze.getWidth(), maze.getHeight());
        this.moves = map.stagger == null ? null : map.stagger.movesFrom(origin);
        this.shapes = new WallWriter(maze, map.budget);
        this.rasterizer = moves == null
                ? new ShapeRasterizer(maze, shapes, map.budget)::add
                : new StaggeredRasterizer(maze, moves, shapes, map.budget)::add;
    }

    /** Tells whether the caller has listed tile 0, which stands for a cell without a tile. */
    static boolean areGapsWalls(ReadSettings settings) {
        SymbolSet listed = settings.walls();
        return listed != null && listed.hasNumber(0);
    }

    MapData build(List<LayerWalls> walls) throws IOException {
        if (areGapsWalls(settings)) {
            CellRunWriter floor = new CellRunWriter(maze, true, map.budget);
            for (LayerWalls each : walls) {
                forEachRun(each.layer(), (row, col, length, gid) -> floor.set(row, col, col + length));
            }
            floor.flush();
        }
        for (LayerWalls each : walls) {
            blockTiles(each);
            for (TiledObject object : each.objects()) {
                geometry.traceObject(each.layer(), object, this::blockOutline);
            }
        }
        shapes.finish();
        map.budget.keep(maze.getStoredBytes());

        priceGaps();
        Map<TiledLayer, Set<Integer>> wallTiles = walls.stream().collect(toMap(LayerWalls::layer, LayerWalls::gids));
        for (TiledLayer layer : map.tileLayers()) {
            if (tileCosts.mayBeIn(layer)) {
                priceTiles(layer, wallTiles.getOrDefault(layer, Set.of()));
            }
        }
        return MapData.of(maze)
                .withOrigin(origin)
                .withMoves(moves)
                .withCosts(costs.getStoredBytes() == 0 ? null : costs);
    }

    private void blockTiles(LayerWalls walls) throws IOException {
        if (walls.gids().isEmpty()) {
            return;
        }
        TiledLayer layer = walls.layer();
        Set<Integer> shaped = walls.gids().stream()
                .filter(gid -> walls.basis() != Basis.LISTED && geometry.blocksByShapes(gid))
                .collect(toSet());
        Shift shift = geometry.shiftOf(layer);
        CellRunWriter blocked = new CellRunWriter(maze, false, map.budget);
        forEachRun(layer, (row, col, length, gid) -> {
            if (!shaped.isEmpty() && shaped.contains(gid)) {
                long ownRow = row + origin.row() - shift.rows();
                long ownCol = col + origin.col() - shift.cols();
                for (int index = 0; index < length; index++) {
                    geometry.traceTile(layer, ownRow, ownCol + index, gid, this::blockOutline);
                }
            } else if (walls.gids().contains(gid)) {
                blocked.set(row, col, col + length);
            }
        });
        blocked.flush();
    }

    private void blockOutline(double[] points, boolean isClosed) throws IOException {
        for (int index = 0; index < points.length; index += 2) {
            points[index] -= origin.col();
            points[index + 1] -= origin.row();
        }
        rasterizer.accept(points, isClosed);
    }

    private void priceGaps() throws IOException {
        OptionalDouble cost = tileCosts.given(0);
        if (cost.isPresent() && !areGapsWalls(settings)) {
            costs.fill(new Cell(0, 0), new Cell(maze.getHeight() - 1, maze.getWidth() - 1), cost.getAsDouble());
            for (TiledLayer layer : map.tileLayers()) {
                forEachRun(layer, (row, col, length, gid) -> price(row, col, length, 1));
            }
        }
    }

    private void priceTiles(TiledLayer layer, Set<Integer> wallTiles) throws IOException {
        Map<Integer, Double> byGid = new HashMap<>();
        for (int gid : layer.census(map).gids()) {
            if (!wallTiles.contains(gid)) {
                tileCosts.of(layer, gid).ifPresent(cost -> byGid.put(gid, cost));
            }
        }
        if (!byGid.isEmpty()) {
            forEachRun(layer, (row, col, length, gid) -> {
                Double cost = byGid.get(gid);
                if (cost != null) {
                    price(row, col, length, cost);
                }
            });
        }
    }

    private void price(long row, long col, int length, double cost) throws InvalidFileException {
        long first = Math.max(0, col);
        long last = Math.min(maze.getWidth(), col + length) - 1;
        if (row >= 0 && row < maze.getHeight() && first <= last) {
            costs.fill(new Cell((int) row, (int) first), new Cell((int) row, (int) last), cost);
            map.budget.checkRoomFor(costs.getStoredBytes());
        }
    }

    /** Visits a layer's tiles at their places in the maze, which may be outside it. */
    private void forEachRun(TiledLayer layer, TileChunk.RunVisitor visitor) throws IOException {
        layer.census(map); // It holds the layer to the limit on unpacking.
        Shift shift = geometry.shiftOf(layer);
        long down = shift.rows() - origin.row();
        long across = shift.cols() - origin.col();
        StaggeredGrid uneven = shift.isOdd() ? map.stagger : null;
        for (TileChunk chunk : layer.chunks) {
            chunk.forEachRun((row, col, length, gid) -> {
                if (uneven == null) {
                    visitor.visit(row + down, col + across, length, gid);
                } else if (uneven.shiftsRows()) {
                    visitor.visit(row + down, col + across + (uneven.isShifted(row, col) ? 1 : 0), length, gid);
                } else {
                    for (long each = col; each < col + length; each++) {
                        visitor.visit(row + down + (uneven.isShifted(row, each) ? 1 : 0), each + across, 1, gid);
                    }
                }
            });
        }
    }
}
