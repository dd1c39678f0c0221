package karst.path.grid;

import karst.maze.Cell;

/** A way to search, which can be advanced in slices. One instance serves query after query, on one thread at a time. */
public interface SearchAlgorithm {

    /** Begins a search from an open cell to the nearest of some others, which must stay as they are meanwhile. */
    void begin(Cell start, CellList goals);

    /** Expands up to so many cells, and returns how many. That may be none though the search goes on. */
    int advance(int steps);

    SearchState state();

    /** Returns the cell that was expanded last. */
    Cell current();

    /** Returns how many cells have been queued. */
    long reached();

    /** Returns how much memory this search may need before it can be asked again. */
    long bytes();

    /** Returns the path, once the search has arrived. */
    PricedPath path();
}
