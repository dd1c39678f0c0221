package karst.path.field;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.CompressedPath;
import karst.path.grid.Neighborhood;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.grid.Step;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import org.jspecify.annotations.Nullable;

/**
 * The distances and steps behind a flow field. Immutable once its {@link FieldBuilder} has handed it over.
 *
 * @param pages hold the steps
 * @param distances packed nodes, for each page in the order of their numbers
 * @param substitutes the cells at which routes end for want of a goal that they can reach
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record DistanceField(
        NodePages pages,
        long[][] distances,
        double farthest,
        @Nullable Area bounds,
        Set<Cell> substitutes) {

    public double distance(int row, int col) {
        NodePage page = pages.find(row, col);
        long node = page == null ? PackedNode.WALL : distances[page.number][PageTable.indexOf(row, col)];
        return PackedNode.isReached(node)
                ? PackedNode.distance(node) / Neighborhood.STRAIGHT
                : Double.POSITIVE_INFINITY;
    }

    /** Returns the {@link Step} by which the search came to a cell. A mover takes it backwards. */
    public int stepTo(int row, int col) {
        NodePage page = pageIfCovered(row, col);
        return page == null ? Step.NONE : PackedNode.step(page.nodes[PageTable.indexOf(row, col)]);
    }

    public PricedPath pathFrom(Cell start) {
        return pageIfCovered(start.row(), start.col()) == null
                ? PricedPath.NONE
                : pages.trace(start.row(), start.col(), false, new CompressedPath.Builder());
    }

    public Outcome outcomeOf(PricedPath path) {
        List<Cell> cells = path.cells();
        if (cells.isEmpty()) {
            return Outcome.UNREACHABLE;
        }
        return substitutes.contains(cells.get(cells.size() - 1)) ? Outcome.PARTIAL : Outcome.FOUND;
    }

    /** Returns each cell with a finite distance, row by row. */
    public Stream<Cell> cells() {
        Map<Integer, List<NodePage>> bands = IntStream.range(0, pages.count())
                .mapToObj(pages::numbered)
                .sorted(Comparator.comparingInt(page -> page.left))
                .collect(Collectors.groupingBy(page -> page.top, TreeMap::new, Collectors.toList()));
        return bands.values().stream()
                .flatMap(band -> IntStream.range(0, PageTable.SIDE).boxed().flatMap(line -> cellsOf(band, line)));
    }

    private Stream<Cell> cellsOf(List<NodePage> band, int line) {
        return band.stream()
                .flatMap(page -> IntStream.range(line * PageTable.SIDE, (line + 1) * PageTable.SIDE)
                        .filter(index -> PackedNode.isReached(distances[page.number][index]))
                        .mapToObj(index -> new Cell(page.rowOf(index), page.colOf(index))));
    }

    /** No threat can enter a barred cell, so it is infinitely far from them, yet a mover may have a step out of it. */
    private @Nullable NodePage pageIfCovered(int row, int col) {
        NodePage page = pages.find(row, col);
        int index = PageTable.indexOf(row, col);
        if (page == null) {
            return null;
        }
        return PackedNode.isReached((page.isBarred(index) ? page.nodes : distances[page.number])[index]) ? page : null;
    }
}
