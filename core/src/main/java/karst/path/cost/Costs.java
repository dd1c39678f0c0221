package karst.path.cost;

import java.util.List;
import karst.maze.Area;

/** A source of terrain costs: a stored map, or the user's code. */
public interface Costs {

    /** Returns a cost that no cell is below. */
    double least();

    /** Returns the cost of an open cell. */
    double get(int row, int col);

    /** Copies the costs of a page's open cells, given as a word for each of its rows. */
    void readPage(int top, int left, long[] open, CostPage into);

    /** Returns how many cells may have another cost than 1. */
    long pricedCells();

    /** Returns parts of pages that hold all those cells, if the costs are stored. */
    List<Area> storedAreas();

    /** Tells whether any cost may be infinite. */
    boolean mayBar();

    /** Tells whether the user's code computes them. Then they may change at any time, and no version shows it. */
    boolean isComputed();

    /** Returns a number that grows with each edit. */
    long version();

    /** Returns rectangles that cover the edits since a version. */
    List<Area> changesSince(long version);
}
