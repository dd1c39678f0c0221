package karst.path;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.MazeException;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import org.jspecify.annotations.Nullable;

/**
 * One-way steps between any two cells: stairs, teleports, ladders and jumps. The floors of a building can lie side by
 * side in one maze, joined by links.
 *
 * <pre>{@code
 * Links stairs = new Links();
 * stairs.add(cellar, hall, 2);
 * stairs.add(hall, cellar, 1);
 * PathFinder finder = PathFinder.on(house, Moves.EIGHT, PathOptions.DEFAULT.withLinks(stairs));
 * }</pre>
 *
 * <p>A mover can take a link if it fits at both ends. A finder sees every change at its next query, which then sorts
 * the links again; any other query takes time linear in their number. Many threads may read while nobody writes.
 */
public final class Links {
    /** The highest cost of a link. */
    public static final double HIGHEST_COST = 1e6;

    /** The most links that can be held. */
    public static final int MOST_LINKS = 100_000;

    private final Map<List<Cell>, GridLink> links = new HashMap<>();

    /** Null from a change until the next query. */
    private volatile @Nullable LinkTable table;

    /** Makes a set without links. */
    public Links() {}

    /**
     * Adds a link, or changes its cost. Terrain adds nothing to that cost.
     *
     * @throws IllegalArgumentException if the ends are one cell, or the cost is not from 0 to {@link #HIGHEST_COST}
     * @throws CellIndexOutOfBoundsException if a row or column is negative. One beyond the maze is refused by a query
     * @throws MazeException if there are {@link #MOST_LINKS} already
     */
    public void add(Cell from, Cell to, double cost) {
        String name = "the link from " + from + " to " + to;
        if ((from.row() | from.col() | to.row() | to.col()) < 0) {
            throw new CellIndexOutOfBoundsException(name + " lies outside every maze");
        }
        if (from.equals(to)) {
            throw new IllegalArgumentException(name + " leads nowhere");
        }
        if (!(cost >= 0 && cost <= HIGHEST_COST)) {
            throw new IllegalArgumentException(
                    name + " costs " + cost + ", but a link costs from 0 to " + (long) HIGHEST_COST);
        }
        List<Cell> ends = List.of(from, to);
        if (links.size() == MOST_LINKS && !links.containsKey(ends)) {
            throw new MazeException("there are " + MOST_LINKS + " links already, which is the limit");
        }
        GridLink link = new GridLink(from, to, cost + 0.0);
        if (!link.equals(links.put(ends, link))) {
            table = null;
        }
    }

    /** Removes a link, and tells whether there was one. The link back stays. */
    public boolean remove(Cell from, Cell to) {
        boolean removed = links.remove(List.of(from, to)) != null;
        if (removed) {
            table = null;
        }
        return removed;
    }

    /** Returns how many links there are. */
    public int size() {
        return links.size();
    }

    /** Returns the links as they are now: the very same table, until they change. */
    LinkTable tableWithin(int width, int height) {
        LinkTable known = table;
        if (known == null) {
            known = LinkTable.of(links.values());
            table = known;
        }
        if (!known.fits(width, height)) {
            GridLink outside = known.all().stream()
                    .filter(link -> !LinkTable.of(List.of(link)).fits(width, height))
                    .findFirst()
                    .orElseThrow();
            throw new CellIndexOutOfBoundsException("the link from " + outside.from() + " to " + outside.to()
                    + " leaves the maze, which has " + height + " rows and " + width + " columns");
        }
        return known;
    }
}
