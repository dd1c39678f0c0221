package karst.path.field;

import java.util.Collection;
import java.util.Set;
import java.util.function.Function;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.path.cost.PageTable;
import karst.path.grid.AreaCover;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.weighted.GridAStar;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;
import org.jspecify.annotations.Nullable;

/** Builds one {@link DistanceField}, by Dijkstra's algorithm from all of its sources at once. */
public final class FieldBuilder {
    /** Enough for 8,192 x 8,192 cells and the pages around them. */
    private static final int MOST_PAGES = 258 * 258;

    private final StepGraph graph;
    private final ClearanceView passable;
    private final NodePages pages;
    private final ShortestPathTree tree;
    private final GridAStar search;
    private final BarredCellExits exits;
    private final GoalSubstitutes substitutes;
    private final MemoryBudget budget;
    private final MemoryBudget.Reservation memory;
    private final double least;

    /** The range, in the units of {@link Neighborhood#STRAIGHT}. */
    private final double limit;

    private boolean flees;
    private double farthest;
    private @Nullable Area bounds;

    public FieldBuilder(StepGraph graph, MemoryBudget budget, double range) {
        this.graph = graph;
        this.passable = graph.passable();
        this.pages = new NodePages(graph);
        this.tree = new ShortestPathTree(graph, pages);
        this.search = new GridAStar(graph, pages);
        this.exits = new BarredCellExits(graph, pages, tree);
        this.budget = budget;
        this.memory = budget.reserve();
        this.least = graph.least();
        this.limit = Math.min(range * Neighborhood.STRAIGHT * (1 + PackedNode.ROUNDING), Double.MAX_VALUE);
        this.substitutes = new GoalSubstitutes(passable, budget, least == 0 ? Double.MAX_VALUE : range / least);
    }

    /**
     * Returns the way to the nearest goal; and if it may settle for less, from other regions to their nearest cells.
     */
    public DistanceField toward(Collection<Cell> goals, boolean settles) {
        try {
            boolean byRegions = graph.isDecidedByRegions() && graph.links().isEmpty();
            Set<Cell> nearest = settles && byRegions ? substitutes.inEachRegion(goals) : Set.of();
            search.begin(true, least);
            goals.forEach(goal -> seed(goal, 0));
            nearest.forEach(cell -> seed(cell, 0));
            boolean floods = settles && !byRegions && !goals.isEmpty();
            if (floods) {
                readEveryPage();
            }
            spreadTo(floods ? Double.MAX_VALUE : limit);
            tree.straightenAll(true);
            nearest = floods ? leadTheRestNear(goals) : nearest;
            if (passable.hasBars()) {
                exits.addTo(page -> page.nodes);
                goals.forEach(exits::removeFrom);
            }
            return trimmed(page -> page.nodes, nearest);
        } finally {
            memory.release();
        }
    }

    /** Returns the cheapest routes from a start. */
    public DistanceField from(Cell start) {
        try {
            graph.startAt(start);
            search.begin(false, least);
            seed(start, 0);
            spreadTo(limit);
            tree.straightenAll(false);
            return trimmed(page -> page.nodes, Set.of());
        } finally {
            memory.release();
        }
    }

    /** Returns the way to flee. Danger is measured as a threat would come, so that every step away from it pays. */
    public DistanceField awayFrom(Collection<Cell> threats) {
        try {
            flees = true;
            // Without costs or links a step is as good backwards, and inward is the faster way.
            search.begin(graph.isUnweighted() && graph.links().isEmpty(), least);
            threats.forEach(this::seedThreat);
            spreadTo(limit);
            DistanceField field = trimmed(page -> page.nodes.clone(), Set.of());
            searchFrom(new FleeMapSeeds(graph, pages, tree, threats, farthest), field);
            if (passable.hasBars()) {
                exits.addTo(page -> field.distances()[page.number]);
            }
            return field;
        } finally {
            memory.release();
        }
    }

    private void seedThreat(Cell threat) {
        seed(threat, 0);
        if (passable.isOpen(threat.row(), threat.col())) {
            return;
        }
        if (passable.moverSize().isOneCell() && graph.ground().isOpen(threat.row(), threat.col())) {
            graph.forEachEdgeFrom(threat, graph, (entry, step, cost) -> seed(entry, cost * Neighborhood.STRAIGHT));
            return;
        }
        for (Cell entry : substitutes.nearestOpen(threat)) {
            long length = graph.rule().metric().between(threat.row(), threat.col(), entry.row(), entry.col());
            seed(entry, pages.costOf(entry.row(), entry.col()) * (double) length);
        }
    }

    /** With one-way steps, only a search of the whole maze tells which cells can reach no goal. */
    private void readEveryPage() {
        long down = ((passable.height() - 1) >> PageTable.SHIFT) + 3L;
        if (down * (((passable.width() - 1) >> PageTable.SHIFT) + 3L) > MOST_PAGES) {
            throw new MazeException("with links, step costs or staggered moves, a flow field to the nearest cells"
                    + " needs a maze of at most 8192 x 8192 cells; leave out the nearest option");
        }
        for (int row = 0; row < passable.height(); row += PageTable.SIDE) {
            for (int col = 0; col < passable.width(); col += PageTable.SIDE) {
                checkRoom();
                pages.at(row, col);
            }
        }
    }

    private Set<Cell> leadTheRestNear(Collection<Cell> goals) {
        NearestCellFlood flood = new NearestCellFlood(graph, pages, tree);
        CellList listed = CellList.of(goals);
        for (int number = 0; number < pages.count(); number++) {
            checkRoom((long) flood.add(pages.numbered(number), listed) * NearestCellFlood.BYTES_EACH);
        }
        return flood.finish();
    }

    private void seed(Cell source, double distance) {
        checkRoom();
        search.seed(source.row(), source.col(), distance);
    }

    /** Searches again, from every refuge at once, which turns the field's steps toward them. */
    private void searchFrom(FleeMapSeeds refuges, DistanceField field) {
        refuges.find();
        pages.confine();
        search.begin(true, least);
        for (int number = 0; number < pages.count(); number++) {
            checkRoom();
            refuges.seed(pages.numbered(number), search);
        }
        spreadTo(Double.MAX_VALUE);
        tree.straightenAll(true);
        refuges.moveOnWhereSafer(field);
    }

    private DistanceField trimmed(Function<NodePage, long[]> distancesOf, Set<Cell> ends) {
        long[][] distances = new long[pages.count()][];
        for (int number = 0; number < pages.count(); number++) {
            trim(pages.numbered(number));
            distances[number] = distancesOf.apply(pages.numbered(number));
        }
        return new DistanceField(graph.moves(), pages, tree, distances, farthest / Neighborhood.STRAIGHT, bounds, ends);
    }

    private void spreadTo(double distance) {
        while (search.mayBeat(distance * (1 + 2 * PackedNode.ROUNDING) + Double.MIN_NORMAL)) {
            checkRoom();
            search.advance(Integer.MAX_VALUE);
        }
    }

    private void checkRoom() {
        checkRoom(flees ? (long) pages.count() * NodePage.BYTES : 0);
    }

    private void checkRoom(long moreBytes) {
        if (pages.count() > MOST_PAGES) {
            throw new MazeException(
                    "a flow field or a range may touch as many squares of 32 x 32 cells as a map of 8192 x 8192"
                            + " has, and this one touches more; give it a shorter range");
        }
        if (!memory.growTo(search.bytes() + moreBytes)) {
            throw new MazeException("this flow field or range needs more memory than is left of " + budget
                    + "; raise java -Xmx or the budget, or give it a shorter range");
        }
    }

    /** Forgets the cells beyond the limit, and takes in the others' extent. */
    private void trim(NodePage page) {
        long lines = 0;
        long columns = 0;
        for (int index = 0; index < PageTable.CELLS; index++) {
            long node = page.nodes[index];
            if (PackedNode.distance(node) > limit) {
                page.nodes[index] = PackedNode.UNREACHED;
            } else if (node != PackedNode.WALL) {
                farthest = Math.max(farthest, PackedNode.distance(node));
                lines |= 1L << (index >> PageTable.SHIFT);
                columns |= 1L << (index & PageTable.MASK);
            }
        }
        if (lines != 0) {
            Area area = new Area(
                    page.top + Long.numberOfTrailingZeros(lines),
                    page.left + Long.numberOfTrailingZeros(columns),
                    page.top + (Long.SIZE - 1) - Long.numberOfLeadingZeros(lines),
                    page.left + (Long.SIZE - 1) - Long.numberOfLeadingZeros(columns));
            bounds = bounds == null ? area : AreaCover.around(bounds, area);
        }
    }
}
