package karst.path.field;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.AreaCover;
import karst.path.grid.CompressedPath;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;
import org.jspecify.annotations.Nullable;

/**
 * The distances and steps behind a flow field or a movement range: a view of the pages of a {@link FieldBuilder}, which
 * holds until that works again. Many threads may read it.
 */
public final class DistanceField {
    /** The greatest finite distance, and the smallest rectangle around the cells that have one. */
    private record Extent(double farthest, @Nullable Area bounds) {}

    private final Neighborhood moves;
    private final NodePages pages;
    private final ShortestPathTree tree;

    /** A flee map's distances, for each page in the order of their numbers. Those of any other field are its nodes. */
    private final long @Nullable [][] danger;

    /** The cells at which routes end for want of a goal that they can reach. */
    private final Set<Cell> substitutes;

    /** Worked out when it is first asked for. Racing threads get the same. */
    private volatile @Nullable Extent extent;

    DistanceField(StepGraph graph, NodePages pages, long @Nullable [][] danger, Set<Cell> substitutes) {
        this.moves = graph.moves();
        this.pages = pages;
        this.tree = new ShortestPathTree(graph, pages);
        this.danger = danger;
        this.substitutes = substitutes;
    }

    public double farthest() {
        return extent().farthest();
    }

    public @Nullable Area bounds() {
        return extent().bounds();
    }

    /** Returns the packed nodes that hold a page's distances. */
    long[] distancesOf(NodePage page) {
        return danger == null ? page.nodes : danger[page.number];
    }

    /** Returns the {@link PackedNode} that holds the distance of any cell. */
    public long nodeAt(int row, int col) {
        NodePage page = pages.find(row, col);
        return page == null ? PackedNode.WALL : distancesOf(page)[PageTable.indexOf(row, col)];
    }

    public double distance(int row, int col) {
        long node = nodeAt(row, col);
        return PackedNode.isReached(node)
                ? PackedNode.distance(node) / Neighborhood.STRAIGHT
                : Double.POSITIVE_INFINITY;
    }

    /** Returns the row of the cell from which the search came to one, or the same row. A mover goes there. */
    public int nextRow(int row, int col) {
        int step = stepTo(row, col);
        return step == Step.NONE ? row : tree.parentRow(row, col, step);
    }

    public int nextCol(int row, int col) {
        int step = stepTo(row, col);
        return step == Step.NONE ? col : tree.parentCol(row, col, step);
    }

    /** Returns the {@link Step} by which the search came to a cell. */
    int stepTo(int row, int col) {
        NodePage page = pageIfCovered(row, col);
        return page == null ? Step.NONE : PackedNode.step(page.nodes[PageTable.indexOf(row, col)]);
    }

    /** Returns the path from a cell, in a field that was searched inward. */
    public PricedPath pathFrom(Cell start) {
        return trace(start, false);
    }

    /** Returns the path to a cell, in a field that was searched outward. */
    public PricedPath pathTo(Cell end) {
        return trace(end, true);
    }

    private PricedPath trace(Cell cell, boolean outward) {
        return pageIfCovered(cell.row(), cell.col()) == null
                ? PricedPath.NONE
                : tree.trace(cell.row(), cell.col(), outward, new CompressedPath.Builder(moves));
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
        return bands.values().stream().flatMap(band -> cellsOf(band).stream());
    }

    private List<Cell> cellsOf(List<NodePage> band) {
        List<Cell> cells = new ArrayList<>();
        for (int first = 0; first < PageTable.CELLS; first += PageTable.SIDE) {
            for (NodePage page : band) {
                long[] nodes = distancesOf(page);
                for (int index = first; index < first + PageTable.SIDE; index++) {
                    if (PackedNode.isReached(nodes[index])) {
                        cells.add(new Cell(page.rowOf(index), page.colOf(index)));
                    }
                }
            }
        }
        return cells;
    }

    private Extent extent() {
        Extent known = extent;
        if (known == null) {
            known = new Extent(0, null);
            for (int number = 0; number < pages.count(); number++) {
                known = extended(known, pages.numbered(number));
            }
            extent = known;
        }
        return known;
    }

    private Extent extended(Extent known, NodePage page) {
        long[] nodes = distancesOf(page);
        long farthest = 0;
        long lines = 0;
        long columns = 0;
        for (int index = 0; index < PageTable.CELLS; index++) {
            if (PackedNode.isReached(nodes[index])) {
                farthest = Math.max(farthest, nodes[index]);
                lines |= 1L << (index >> PageTable.SHIFT);
                columns |= 1L << (index & PageTable.MASK);
            }
        }
        if (lines == 0) {
            return known;
        }
        Area area = new Area(
                page.top + Long.numberOfTrailingZeros(lines),
                page.left + Long.numberOfTrailingZeros(columns),
                page.top + (Long.SIZE - 1) - Long.numberOfLeadingZeros(lines),
                page.left + (Long.SIZE - 1) - Long.numberOfLeadingZeros(columns));
        return new Extent(
                Math.max(known.farthest(), PackedNode.distance(farthest) / Neighborhood.STRAIGHT),
                AreaCover.around(Objects.requireNonNullElse(known.bounds(), area), area));
    }

    /** No threat can enter a barred cell, so it is infinitely far from them, yet a mover may have a step out of it. */
    private @Nullable NodePage pageIfCovered(int row, int col) {
        NodePage page = pages.find(row, col);
        int index = PageTable.indexOf(row, col);
        if (page == null) {
            return null;
        }
        return PackedNode.isReached((page.isBarred(index) ? page.nodes : distancesOf(page))[index]) ? page : null;
    }
}
