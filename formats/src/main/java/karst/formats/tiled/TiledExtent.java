package karst.formats.tiled;

import java.io.IOException;
import java.util.List;
import java.util.LongSummaryStatistics;
import karst.formats.tiled.TiledGeometry.Shift;
import karst.maze.Cell;

/**
 * The rectangle of a Tiled map that its maze covers. A finite map keeps its size, and cuts off what lies beyond it. An
 * infinite one covers the chunks of all its tile layers, and the objects that are walls.
 *
 * @param origin what Tiled calls the maze's cell (0, 0)
 * @param width in cells
 * @param height in cells
 */
record TiledExtent(Cell origin, int width, int height) {

    static TiledExtent of(TiledMap map, List<LayerWalls> walls) throws IOException {
        LongSummaryStatistics rows = new LongSummaryStatistics();
        LongSummaryStatistics cols = new LongSummaryStatistics();
        includeChunks(map, rows, cols);
        if (rows.getCount() == 0) {
            if (map.width < 1 || map.height < 1) {
                throw map.source.error("the map has no tiles, and no size");
            }
            include(rows, 0, map.height);
            include(cols, 0, map.width);
        }
        if (map.infinite) {
            includeObjects(map, walls, rows, cols);
        }
        if (!fits(rows) || !fits(cols)) {
            throw map.source.error("the map spans columns " + cols.getMin() + " to " + cols.getMax() + " and rows "
                    + rows.getMin() + " to " + rows.getMax() + ", over the limit of " + Integer.MAX_VALUE + " a side");
        }
        return new TiledExtent(new Cell((int) rows.getMin(), (int) cols.getMin()), sideOf(cols), sideOf(rows));
    }

    private static void includeChunks(TiledMap map, LongSummaryStatistics rows, LongSummaryStatistics cols)
            throws IOException {
        TiledGeometry geometry = new TiledGeometry(map);
        for (TiledLayer layer : map.tileLayers()) {
            Shift shift = map.infinite ? geometry.shiftOf(layer) : Shift.NONE;
            long further = shift.isOdd() ? 1 : 0;
            for (TileChunk chunk : layer.chunks) {
                include(rows, chunk.top + shift.rows(), chunk.height + (shiftsCols(map) ? further : 0));
                include(cols, chunk.left + shift.cols(), chunk.width + (shiftsRows(map) ? further : 0));
            }
        }
    }

    /** A shape may cover cells that are shifted by a half, as well as those that are not. */
    private static void includeObjects(
            TiledMap map, List<LayerWalls> walls, LongSummaryStatistics rows, LongSummaryStatistics cols)
            throws IOException {
        TiledGeometry geometry = new TiledGeometry(map);
        double[] shift = {shiftsRows(map) ? 0.5 : 0, shiftsCols(map) ? 0.5 : 0};
        for (LayerWalls each : walls) {
            for (TiledObject object : each.objects()) {
                geometry.traceObject(each.layer(), object, (points, isClosed) -> {
                    map.budget.scan(points.length);
                    for (int index = 0; index < points.length; index++) {
                        LongSummaryStatistics range = index % 2 == 0 ? cols : rows;
                        range.accept(Math.round(points[index]));
                        range.accept(Math.round(points[index] - shift[index % 2]));
                    }
                });
            }
        }
    }

    private static boolean shiftsRows(TiledMap map) {
        return map.stagger != null && map.stagger.shiftsRows();
    }

    private static boolean shiftsCols(TiledMap map) {
        return map.stagger != null && !map.stagger.shiftsRows();
    }

    private static void include(LongSummaryStatistics range, long first, long length) {
        range.accept(first);
        range.accept(first + length);
    }

    private static boolean fits(LongSummaryStatistics range) {
        return range.getMin() == (int) range.getMin() && range.getMax() <= range.getMin() + Integer.MAX_VALUE;
    }

    private static int sideOf(LongSummaryStatistics range) {
        return (int) (range.getMax() - range.getMin());
    }
}
