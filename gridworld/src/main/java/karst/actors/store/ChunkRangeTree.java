package karst.actors.store;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import karst.maze.Area;

/**
 * A range tree of chunks of 64 x 64 cells: it lists those that touch a rectangle in logarithmic time for each, whatever
 * the rectangle's size and shape. Chunks can only be added.
 *
 * <p>Each level cuts the rows into bands, eight times as high as those below, and sorts each band's chunks by column.
 * So one look-up tells whether a band has any chunk between two columns, and only then is it looked into.
 */
final class ChunkRangeTree {
    private static final int CHUNK_SHIFT = 6;
    private static final int LEVEL_SHIFT = 3;

    /** From the bands that are one chunk high to the one that holds all rows. */
    private final List<NavigableSet<Long>> levels = new ArrayList<>();

    ChunkRangeTree(int rows) {
        do {
            levels.add(new TreeSet<>());
        } while (bandOf(rows - 1, levels.size() - 1) > 0);
    }

    int size() {
        return levels.get(0).size();
    }

    /** Adds the chunk of a cell, unless it is here. */
    void add(int row, int col) {
        int level = 0;
        while (level < levels.size() && levels.get(level).add(keyOf(bandOf(row, level), col))) {
            level++;
        }
    }

    /** Visits the part of each chunk that lies in an area. */
    void forEachIn(Area area, Consumer<Area> action) {
        visit(levels.size() - 1, 0, area, action);
    }

    private void visit(int level, int band, Area area, Consumer<Area> action) {
        long first = keyOf(band, area.left());
        long last = keyOf(band, area.right());
        Long found = levels.get(level).ceiling(first);
        if (found == null || found > last) {
            return;
        }
        if (level > 0) {
            int from = Math.max(band << LEVEL_SHIFT, bandOf(area.top(), level - 1));
            int to = Math.min(((band + 1) << LEVEL_SHIFT) - 1, bandOf(area.bottom(), level - 1));
            for (int part = from; part <= to; part++) {
                visit(level - 1, part, area, action);
            }
            return;
        }
        int mask = (1 << CHUNK_SHIFT) - 1;
        for (long key : levels.get(0).subSet(first, true, last, true)) {
            int top = band << CHUNK_SHIFT;
            int left = (int) key << CHUNK_SHIFT;
            new Area(top, left, top | mask, left | mask).overlap(area).ifPresent(action);
        }
    }

    private static int bandOf(int row, int level) {
        return (int) ((long) row >> (CHUNK_SHIFT + LEVEL_SHIFT * level));
    }

    private static long keyOf(int band, int col) {
        return (long) band << Integer.SIZE | col >> CHUNK_SHIFT;
    }
}
