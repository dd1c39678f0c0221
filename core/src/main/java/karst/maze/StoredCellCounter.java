package karst.maze;

/** Counts the stored cells in each square of a coarse grid. Squares are 2<sup>shift</sup> cells on a side. */
final class StoredCellCounter implements CellSet.Counter {
    private final CellStore store;
    private final int shift;

    /** In squares. */
    private final Area grid;

    private final long[][] counts;

    private StoredCellCounter(CellStore store, Area area, int shift) {
        this.store = store;
        this.shift = shift;
        this.grid = new Area(area.top() >> shift, area.left() >> shift, area.bottom() >> shift, area.right() >> shift);
        this.counts = new long[grid.bottom() - grid.top() + 1][grid.right() - grid.left() + 1];
    }

    /** The squares must be chunks or larger. */
    static long[][] of(CellStore store, Area area, int shift) {
        StoredCellCounter counter = new StoredCellCounter(store, area, shift);
        counter.addFills(store.fills(), store.level(), 0, 0);
        store.flips().countInto(counter);
        return counter.counts;
    }

    private void addFills(QuadTree quad, int level, int top, int left) {
        int last = (int) ((1L << level) - 1);
        boolean outside = top >> shift > grid.bottom()
                || (top + last) >> shift < grid.top()
                || left >> shift > grid.right()
                || (left + last) >> shift < grid.left();
        if (outside || quad.isEmpty()) {
            return;
        }
        if (level <= shift) {
            add(top, left, quad.count(level));
            return;
        }
        for (int index = 0; index < 4; index++) {
            addFills(
                    quad.quarter(index),
                    level - 1,
                    top + ((index >> 1) << (level - 1)),
                    left + ((index & 1) << (level - 1)));
        }
    }

    @Override
    public void chunk(long key, int count) {
        int top = Chunks.topOf(key);
        int left = Chunks.leftOf(key);
        if (!isInGrid(top, left)) {
            return;
        }
        QuadTree filled = store.fills().chunkAt(top, left, store.level());
        int erased = 0;
        for (int line = 0; line < Chunks.SIDE && !filled.isEmpty(); line++) {
            erased += Long.bitCount(filled.word(line) & store.flips().wordAt(top + line, left));
        }
        add(top, left, count - 2L * erased);
    }

    @Override
    public void cell(long key, int place) {
        int top = Chunks.topOf(key);
        int left = Chunks.leftOf(key);
        if (isInGrid(top, left)) {
            long filled = store.fills().chunkAt(top, left, store.level()).word(place >> Chunks.SHIFT);
            add(top, left, (filled >>> place & 1) == 0 ? 1 : -1);
        }
    }

    private boolean isInGrid(int row, int col) {
        return row >> shift >= grid.top()
                && row >> shift <= grid.bottom()
                && col >> shift >= grid.left()
                && col >> shift <= grid.right();
    }

    private void add(int row, int col, long count) {
        counts[(row >> shift) - grid.top()][(col >> shift) - grid.left()] += count;
    }
}
