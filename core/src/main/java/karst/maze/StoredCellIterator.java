package karst.maze;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Walks the stored cells in an area: first the chunks that have been written cell by cell, then the large fills. */
final class StoredCellIterator implements Iterator<Cell> {
    private final CellStore store;
    private final long[] flippedKeys;
    private final Iterator<Area> fills;

    /** What is being walked: the whole area while there are flipped chunks left, and then each fill's part of it. */
    private Area area;

    private int nextFlipped;
    private long nextInFill;
    private long chunksInFill;

    // The word that is being read, and what is left of it.
    private int row = Chunks.MASK;
    private int left;
    private long bits;

    StoredCellIterator(CellStore store, Area area) {
        this.store = store;
        this.area = area;
        this.flippedKeys = store.flips().keysIn(area);
        this.fills = QuadTreeAreas.within(area, store.fills(), store.level()).iterator();
    }

    @Override
    public boolean hasNext() {
        while (bits == 0) {
            if ((row & Chunks.MASK) < Chunks.MASK) {
                row++;
            } else if (!enterNextChunk()) {
                return false;
            }
            long mask = Chunks.maskOf(area, row, left);
            bits = mask == 0 ? 0 : store.wordAt(row, left) & mask;
        }
        return true;
    }

    @Override
    public Cell next() {
        if (!hasNext()) {
            throw new NoSuchElementException("every stored cell has been given");
        }
        Cell cell = new Cell(row, left + Long.numberOfTrailingZeros(bits));
        bits &= bits - 1;
        return cell;
    }

    private boolean enterNextChunk() {
        if (nextFlipped < flippedKeys.length) {
            return enter(flippedKeys[nextFlipped++]);
        }
        while (nextInFill < chunksInFill || fills.hasNext()) {
            if (nextInFill == chunksInFill) {
                area = fills.next();
                nextInFill = 0;
                chunksInFill = Chunks.touchedBy(area);
            }
            long key = Chunks.keyIn(area, nextInFill++);
            if (Arrays.binarySearch(flippedKeys, key) < 0) {
                return enter(key);
            }
        }
        return false;
    }

    private boolean enter(long key) {
        row = Chunks.topOf(key);
        left = Chunks.leftOf(key);
        return true;
    }
}
