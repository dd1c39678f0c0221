package karst.path.step;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/** The links of one moment, sorted by the cells that they start from. Immutable. */
public final class LinkTable {
    private static final Comparator<Cell> ROW_BY_ROW =
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col);

    public static final LinkTable NONE = of(List.of());

    private final List<GridLink> links;
    private final SortedCells starts;
    private final LinkTable reversed;

    private final Area startBounds;

    private LinkTable(Collection<GridLink> unsorted, @Nullable LinkTable mirror) {
        List<GridLink> sorted = new ArrayList<>(unsorted);
        sorted.sort(Comparator.comparing(GridLink::from, ROW_BY_ROW).thenComparing(GridLink::to, ROW_BY_ROW));
        List<Cell> cells = new ArrayList<>();
        List<GridLink> turned = new ArrayList<>();
        for (GridLink link : sorted) {
            cells.add(link.from());
            turned.add(link.reversed());
        }
        this.links = List.copyOf(sorted);
        this.starts = SortedCells.of(cells);
        this.startBounds = starts.isEmpty() ? new Area(0, 0, 0, 0) : starts.bounds();
        this.reversed = mirror != null ? mirror : new LinkTable(turned, this);
    }

    /** Takes links whose rows and columns are not negative. */
    public static LinkTable of(Collection<GridLink> links) {
        return new LinkTable(links, null);
    }

    public boolean isEmpty() {
        return links.isEmpty();
    }

    public List<GridLink> all() {
        return links;
    }

    /** Returns the start of each link, in the order of {@link #all}. */
    public SortedCells starts() {
        return starts;
    }

    /** Returns a rectangle that holds every start. */
    Area startBounds() {
        return startBounds;
    }

    /** Returns the same links, each turned round, as a search from the goal meets them. */
    public LinkTable reversed() {
        return reversed;
    }

    /** Returns the links that start from a cell. */
    public List<GridLink> from(int row, int col) {
        int first = starts.indexFrom(row, col);
        int end = first;
        while (end < starts.count() && starts.row(end) == row && starts.col(end) == col) {
            end++;
        }
        return end == first ? List.of() : links.subList(first, end);
    }

    /** Tells whether every link lies within a maze of some size. */
    public boolean fits(int width, int height) {
        return Math.max(startBounds.bottom(), reversed.startBounds.bottom()) < height
                && Math.max(startBounds.right(), reversed.startBounds.right()) < width;
    }
}
