package karst.path.field;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.AreaCover;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.step.GridLink;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;
import karst.path.weighted.GridAStar;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;
import org.jspecify.annotations.Nullable;

/**
 * Takes edits of walls and terrain into a field that leads toward goals (after Ramalingam and Reps, 1996).
 *
 * <p>The cells around an edit are <em>suspects</em>. One that has no step left that is as good as its old one loses its
 * distance, and the cells that stepped to it become suspects in turn. Then each takes the best step that it has, and
 * Dijkstra's algorithm goes on from those that gained. Cells are given as places, as {@link NodePage#placeOf} has them.
 */
final class FieldRepair {
    /** With more suspects than this in each page, it is quicker to build the field again. */
    private static final int MOST_SUSPECTS_PER_PAGE = 96;

    private static final int WORK_PER_SUSPECT = 3 * Schedule.WORK_PER_STEP;

    private final StepGraph graph;
    private final StepRule rule;
    private final NodePages pages;
    private final ShortestPathTree tree;
    private final NodePage fresh = new NodePage(0);
    private final long[] openRows = new long[PageTable.SIDE];

    private int[] suspects = new int[Long.SIZE];
    private int count;

    // The place and the node that each step of the latest cell leads to; and its best edge, if that is a link.
    private final int[] places = new int[Step.COUNT];
    private final long[] nodes = new long[Step.COUNT];
    private @Nullable GridLink bestLink;

    FieldRepair(StepGraph graph, NodePages pages, ShortestPathTree tree) {
        this.graph = graph;
        this.rule = graph.rule();
        this.pages = pages;
        this.tree = tree;
    }

    /**
     * Reads the edited pages again, and queues the cells that a search must go on from; or tells that the field should
     * be built again instead. The search must have begun, inward.
     */
    boolean takeIn(List<Area> edits, GridAStar search) {
        count = 0;
        BitSet edited = pagesOf(edits);
        for (int number = edited.nextSetBit(0); number >= 0; number = edited.nextSetBit(number + 1)) {
            readAgain(pages.numbered(number));
        }
        for (int index = 0, changed = count; index < changed && isWorthIt(); index++) {
            suspectAround(suspects[index], false);
        }
        int nearEdits = count;
        int kept = 0;
        for (int index = 0; index < count && isWorthIt(); index++) {
            if (losesDistance(suspects[index]) || index < nearEdits) {
                suspects[kept++] = suspects[index];
            }
        }
        for (int index = 0; index < kept && isWorthIt(); index++) {
            improve(suspects[index], search);
        }
        return isWorthIt();
    }

    /** Returns the work of the latest repair, in the units of a {@link Schedule}. */
    long work() {
        return (long) WORK_PER_SUSPECT * (count + Long.SIZE);
    }

    private boolean isWorthIt() {
        return count <= PageTable.CELLS + (long) pages.count() * MOST_SUSPECTS_PER_PAGE;
    }

    /** A page that has not been read has no cell with a distance beside it. */
    private BitSet pagesOf(List<Area> edits) {
        BitSet numbers = new BitSet();
        for (Area edit : edits) {
            if (AreaCover.cellsIn(edit) <= PageTable.SIDE) {
                edit.cells().forEach(cell -> addPage(pages.find(cell.row(), cell.col()), edit, numbers));
            } else {
                for (int number = 0; number < pages.count(); number++) {
                    addPage(pages.numbered(number), edit, numbers);
                }
            }
        }
        return numbers;
    }

    private static void addPage(@Nullable NodePage page, Area edit, BitSet numbers) {
        if (page != null && page.area().overlap(edit).isPresent()) {
            numbers.set(page.number);
        }
    }

    private void readAgain(NodePage page) {
        fresh.read(page.top, page.left, graph, pages.links(), openRows);
        for (int index = 0; index < PageTable.CELLS; index++) {
            boolean isWall = fresh.nodes[index] == PackedNode.WALL;
            if (isWall != (page.nodes[index] == PackedNode.WALL)) {
                page.nodes[index] = fresh.nodes[index];
                suspect(page.placeOf(index));
            } else if (!isWall && fresh.costs.get(index) != page.costs.get(index)) {
                suspect(page.placeOf(index));
            }
        }
        page.copyTerrain(fresh);
        page.touched = true;
    }

    /** Suspects the cells that have an edge to one, or only those that may have been stepping to it. */
    private void suspectAround(int place, boolean onlyChildren) {
        NodePage page = pages.of(place);
        int row = page.rowOf(NodePages.indexOf(place));
        int col = page.colOf(NodePages.indexOf(place));
        if (!onlyChildren) {
            gather(page, row, col);
        }
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            if (!onlyChildren || (PackedNode.step(nodes[step]) == step && PackedNode.isReached(nodes[step]))) {
                suspect(places[step]);
            }
        }
        if (!pages.links().isEmpty()) {
            for (GridLink link : pages.links().reversed().from(row, col)) {
                Cell start = link.to();
                suspect(pages.at(start.row(), start.col()).placeOf(PageTable.indexOf(start.row(), start.col())));
            }
        }
    }

    private void suspect(int place) {
        suspects = count < suspects.length ? suspects : Arrays.copyOf(suspects, 2 * count);
        suspects[count++] = place;
    }

    /** Gives a cell a step that is as good as its old one, or else tells that it has taken its distance away. */
    private boolean losesDistance(int place) {
        NodePage page = pages.of(place);
        int index = NodePages.indexOf(place);
        long node = page.nodes[index];
        if (!PackedNode.isReached(node) || PackedNode.step(node) == Step.NONE) {
            return false;
        }
        page.touched = true;
        long offer = bestOffer(page, index);
        if (PackedNode.compare(node, offer) >= 0) {
            take(page, index, PackedNode.withStep(node, PackedNode.step(offer)));
            return false;
        }
        page.nodes[index] = PackedNode.UNREACHED;
        suspectAround(place, true);
        return true;
    }

    private void improve(int place, GridAStar search) {
        NodePage page = pages.of(place);
        int index = NodePages.indexOf(place);
        long offer = page.nodes[index] == PackedNode.WALL ? PackedNode.UNREACHED : bestOffer(page, index);
        if (PackedNode.compare(offer, page.nodes[index]) < 0) {
            take(page, index, offer);
            page.touched = true;
            search.enqueue(place);
        }
    }

    private void take(NodePage page, int index, long node) {
        page.nodes[index] = node;
        if (bestLink != null) {
            tree.adopt(bestLink.to(), bestLink.from(), Step.LINK, bestLink.cost());
        }
    }

    /** Returns the node that a cell's best edge gives it. The other end must be nearer, or free steps could circle. */
    private long bestOffer(NodePage page, int index) {
        int row = page.rowOf(index);
        int col = page.colOf(index);
        long own = page.nodes[index];
        long best = PackedNode.UNREACHED;
        bestLink = null;
        for (int rest = rule.openSteps(row, col, gather(page, row, col)); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            if (PackedNode.compare(nodes[step], own) < 0) {
                double cost = pages.of(places[step]).costs.get(NodePages.indexOf(places[step]));
                long offer = PackedNode.of(PackedNode.distance(nodes[step])
                        + cost * (double) rule.moves().lengthOf(step));
                best = PackedNode.compare(offer, best) < 0 ? offer | Step.opposite(step) : best;
            }
        }
        return pages.links().isEmpty() ? best : bestByLink(row, col, own, best);
    }

    private long bestByLink(int row, int col, long own, long bestByStep) {
        long best = bestByStep;
        for (GridLink link : pages.links().from(row, col)) {
            long node = pages.nodeOf(link.to().row(), link.to().col());
            long offer = PackedNode.of(PackedNode.distance(node) + link.cost() * Neighborhood.STRAIGHT);
            if (node != PackedNode.WALL && PackedNode.compare(node, own) < 0 && PackedNode.compare(offer, best) < 0) {
                best = offer | Step.LINK;
                bestLink = link;
            }
        }
        return best;
    }

    /** Notes a cell's neighbours, and returns the set of the steps that end in a wall. */
    private int gather(NodePage page, int row, int col) {
        int closed = 0;
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int nextRow = rule.rowAfter(row, step);
            int nextCol = rule.colAfter(col, step);
            NodePage there = page.holds(nextRow, nextCol) ? page : pages.near(page, nextRow, nextCol);
            places[step] = there.placeOf(PageTable.indexOf(nextRow, nextCol));
            nodes[step] = there.nodes[PageTable.indexOf(nextRow, nextCol)];
            closed |= (int) (nodes[step] >>> (Long.SIZE - 1)) << step;
        }
        return closed;
    }
}
