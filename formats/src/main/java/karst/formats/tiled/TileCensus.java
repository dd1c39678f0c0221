package karst.formats.tiled;

import java.io.IOException;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;

/** Which tiles a layer has, how many of each, and how much of the map they cover. */
final class TileCensus {
    private static final int BYTES_PER_KIND = 256;

    /** Walls leave more room than this to walk in, so a layer so dense has the floor in it too. */
    private static final double GROUND_SHARE = 0.95;

    private final Map<Integer, long[]> counts = new HashMap<>();
    private final LongSummaryStatistics rows = new LongSummaryStatistics();
    private final LongSummaryStatistics cols = new LongSummaryStatistics();
    private final TiledMap map;
    private long cells;
    private long tiles;

    private TileCensus(TiledMap map) {
        this.map = map;
    }

    static TileCensus of(TiledLayer layer, TiledMap map) throws IOException {
        TileCensus census = new TileCensus(map);
        for (TileChunk chunk : layer.chunks) {
            if (!map.budget.mayUnpack(chunk.area())) {
                throw chunk.error("brings the map over the limit of 1 GiB once unpacked, at 4 bytes a tile");
            }
            census.cells += chunk.area();
        }
        for (TileChunk chunk : layer.chunks) {
            chunk.forEachRun(census::add);
        }
        return census;
    }

    private void add(long row, long col, int length, int gid) throws IOException {
        long[] count = counts.get(gid);
        if (count == null) {
            map.budget.keep(BYTES_PER_KIND);
            count = new long[1];
            counts.put(gid, count);
        }
        count[0] += length;
        tiles += length;
        rows.accept(row);
        cols.accept(col);
        cols.accept(col + length - 1);
    }

    /** Returns the gids in use, with their flips. */
    Set<Integer> gids() {
        return counts.keySet();
    }

    long count(int gid) {
        return counts.getOrDefault(gid, new long[1])[0];
    }

    /** Tells whether every cell has a tile. */
    boolean isFull() {
        return tiles > 0 && tiles == cells;
    }

    /** Tells whether at most half of the cells have a tile. */
    boolean isSparse() {
        return 2 * tiles <= cells;
    }

    /** Tells whether it is full, or nearly so with tiles of several kinds. An infinite map ends where its tiles do. */
    boolean isGround() {
        if (isFull() || counts.size() < 2) {
            return isFull();
        }
        long width = cols.getMax() - cols.getMin() + 1;
        long height = rows.getMax() - rows.getMin() + 1;
        boolean hasInside = Math.min(width, height) > 2;
        return tiles > GROUND_SHARE * (map.infinite && hasInside ? (double) width * height : (double) cells);
    }
}
