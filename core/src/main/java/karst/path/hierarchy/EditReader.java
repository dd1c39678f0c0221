package karst.path.hierarchy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.CostPage;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.EditCursor;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.hierarchy.EliminationTree.Arc;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import karst.path.step.StepRule;

/** Copies the walls, costs and links that have changed into a hierarchy's {@link EdgeWeights}, and renews its arcs. */
final class EditReader {
    /** Once one in so many vertices has changed, it is quicker to work out every arc than to find the changed ones. */
    private static final int VERTICES_PER_CHANGE = 128;

    private static final int FEWEST_CHANGES = 256;
    private static final int WORK_PER_PAGE = 8 * PageTable.CELLS;
    private static final int WORK_PER_CHANGE = 2_000;

    private final StepGraph graph;
    private final ClearanceView ground;
    private final EliminationTree tree;
    private final EdgeWeights edges;
    private final Schedule schedule;
    private final Customization customization;
    private final ArcRepair repair;
    private final EditCursor edits;
    private final int pagesAcross;

    private final long[] openRows = new long[PageTable.SIDE];
    private final CostPage costs = new CostPage(PageTable.SIDE, PageTable.SIDE);
    private final CellList changed = new CellList();

    /** The pages in which a cell is open that is no vertex. */
    private final BitSet pagesWithOpenings = new BitSet();

    private boolean lacksLink;
    private boolean isCustomized;

    EditReader(StepGraph graph, EliminationTree tree, EdgeWeights edges, Schedule schedule) {
        this.graph = graph;
        this.ground = graph.ground();
        this.tree = tree;
        this.edges = edges;
        this.schedule = schedule;
        this.customization = new Customization(tree, edges, schedule);
        this.repair = new ArcRepair(tree, customization, schedule);
        this.edits = new EditCursor(graph);
        this.pagesAcross = ((ground.width() - 1) >> PageTable.SHIFT) + 1;
    }

    /** Tells whether anything has changed since it last began to read. */
    boolean hasNews() {
        return !isCustomized || edits.hasNews();
    }

    /** Tells whether the tree has an arc for every edge that it has read. */
    boolean fitsTheTree() {
        return pagesWithOpenings.isEmpty() && !lacksLink;
    }

    /** Schedules the reading of all edits so far, and the work that they cause. */
    void begin() {
        List<Area> edited = edits.poll();
        readLinks(edits.links());
        BitSet pages = new BitSet();
        for (Area area : isCustomized ? edited : List.of(ground.whole())) {
            for (int row = area.top() & ~PageTable.MASK; row <= area.bottom(); row += PageTable.SIDE) {
                pages.set(pageOf(row, area.left()), pageOf(row, area.right()) + 1);
            }
        }
        int[] page = {-1};
        schedule.forEach(pages.cardinality(), count -> {
            page[0] = pages.nextSetBit(page[0] + 1);
            readPage(page[0]);
        });
        schedule.once(this::renewArcs);
    }

    private int pageOf(int row, int col) {
        return (row >> PageTable.SHIFT) * pagesAcross + (col >> PageTable.SHIFT);
    }

    private void readPage(int page) {
        int top = (page / pagesAcross) << PageTable.SHIFT;
        int left = (page % pagesAcross) << PageTable.SHIFT;
        ground.readPage(top, left, openRows);
        MoverCosts terrain = graph.costs();
        if (terrain != null) {
            terrain.readPage(top, left, openRows, costs);
        }
        pagesWithOpenings.clear(page);
        for (int index = 0; index < PageTable.CELLS; index++) {
            int row = top + (index >> PageTable.SHIFT);
            int col = left + (index & PageTable.MASK);
            boolean isOpen = (openRows[index >> PageTable.SHIFT] >>> (index & PageTable.MASK) & 1) != 0;
            int vertex = tree.vertices.at(row, col);
            if (vertex == Vertices.NONE && isOpen) {
                pagesWithOpenings.set(page);
            } else if (vertex != Vertices.NONE
                    && edges.setCost(vertex, isOpen ? costs.get(index) : Double.POSITIVE_INFINITY)
                    && isWorthRepairing()) {
                changed.add(row, col);
            }
        }
        schedule.spend(WORK_PER_PAGE);
    }

    @SuppressWarnings("ReferenceEquality")
    private void readLinks(LinkTable links) {
        if (links == edges.links()) {
            return;
        }
        Set<GridLink> before = new HashSet<>(edges.links().all());
        List<GridLink> differing = new ArrayList<>();
        lacksLink = false;
        for (GridLink link : links.all()) {
            int from = vertexOf(link.from());
            int to = vertexOf(link.to());
            lacksLink |= from != Vertices.NONE && to != Vertices.NONE && tree.arcBetween(from, to) == null;
            if (!before.remove(link)) {
                differing.add(link);
            }
        }
        edges.links().all().stream().filter(before::contains).forEach(differing::add);
        edges.setLinks(links);
        differing.forEach(link -> outdate(vertexOf(link.from()), vertexOf(link.to())));
    }

    private boolean isWorthRepairing() {
        return isCustomized && changed.count() < FEWEST_CHANGES + tree.vertices.count() / VERTICES_PER_CHANGE;
    }

    private void renewArcs() {
        if (isWorthRepairing()) {
            schedule.forEach(changed.count(), index -> outdateAround(changed.row(index), changed.col(index)));
        } else {
            customization.begin();
        }
        repair.begin();
        schedule.once(() -> {
            changed.clear();
            isCustomized = true;
        });
    }

    /** A cell that opens or closes also changes the diagonal steps that pass it, which start from its neighbours. */
    private void outdateAround(int row, int col) {
        StepRule rule = graph.rule();
        int vertex = tree.vertices.at(row, col);
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            outdate(vertex, vertexAfter(row, col, step));
            if (rule.moves().isDiagonal(step)) {
                int sides = rule.sidesOf(row, col, step);
                outdate(
                        vertexAfter(row, col, Integer.numberOfTrailingZeros(sides)),
                        vertexAfter(row, col, Integer.numberOfTrailingZeros(sides & (sides - 1))));
            }
        }
        for (GridLink link : edges.links().reversed().from(row, col)) {
            outdate(vertex, vertexOf(link.to()));
        }
        schedule.spend(WORK_PER_CHANGE);
    }

    private void outdate(int one, int other) {
        Arc arc = one == Vertices.NONE || other == Vertices.NONE ? null : tree.arcBetween(one, other);
        if (arc != null) {
            repair.outdate(arc);
        }
    }

    private int vertexAfter(int row, int col, int step) {
        return tree.vertices.at(graph.rule().rowAfter(row, step), graph.rule().colAfter(col, step));
    }

    private int vertexOf(Cell cell) {
        return tree.vertices.at(cell.row(), cell.col());
    }
}
