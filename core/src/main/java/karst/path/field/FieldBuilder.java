package karst.path.field;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.grid.AreaCover;
import karst.path.grid.ClearanceView;
import karst.path.grid.Neighborhood;
import karst.path.grid.Step;
import karst.path.weighted.GridAStar;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import org.jspecify.annotations.Nullable;

/** Builds one {@link DistanceField}, by Dijkstra's algorithm from all of its sources at once. */
public final class FieldBuilder {
    /** Enough for 8,192 x 8,192 cells and the pages around them. */
    private static final int MOST_PAGES = 258 * 258;

    private final Neighborhood moves;
    private final ClearanceView ground;
    private final ClearanceView passable;
    private final NodePages pages;
    private final GridAStar search;
    private final BarredCellExits exits;
    private final GoalSubstitutes substitutes;
    private final MemoryBudget budget;
    private final MemoryBudget.Reservation memory;
    private final boolean plain;
    private final double least;

    /** The range, in the units of {@link Neighborhood#STRAIGHT}. */
    private final double limit;

    private boolean flees;
    private double farthest;
    private @Nullable Area bounds;

    public FieldBuilder(
            Neighborhood moves, ClearanceView ground, @Nullable MoverCosts costs, MemoryBudget budget, double range) {
        this.moves = moves;
        this.ground = ground;
        this.passable = ground.barredBy(costs);
        this.pages = new NodePages(ground, costs);
        this.search = new GridAStar(moves, pages);
        this.exits = new BarredCellExits(moves, pages);
        this.budget = budget;
        this.memory = budget.reserve();
        this.plain = costs == null;
        this.least = costs == null ? 1 : costs.least();
        this.limit = Math.min(range * Neighborhood.STRAIGHT * (1 + PackedNode.ROUNDING), Double.MAX_VALUE);
        this.substitutes = new GoalSubstitutes(moves, passable, budget, least == 0 ? Double.MAX_VALUE : range / least);
    }

    /**
     * Returns the way to the nearest goal; and if it may settle for less, from other regions to their nearest cells.
     */
    public DistanceField toward(Collection<Cell> goals, boolean settles) {
        try {
            Set<Cell> nearest = settles ? substitutes.inEachRegion(goals) : Set.of();
            search.begin(true, least);
            goals.forEach(goal -> seed(goal, 0));
            nearest.forEach(cell -> seed(cell, 0));
            spreadTo(limit);
            if (passable.hasBars()) {
                exits.addTo(page -> page.nodes);
                goals.forEach(exits::removeFrom);
            }
            return trimmed(page -> page.nodes, nearest);
        } finally {
            memory.release();
        }
    }

    /** Returns the way to flee. Danger is measured as a threat would come, so that every step away from it pays. */
    public DistanceField awayFrom(Collection<Cell> threats) {
        try {
            flees = true;
            search.begin(plain, least);
            threats.forEach(this::seedThreat);
            spreadTo(limit);
            DistanceField field = trimmed(page -> page.nodes.clone(), Set.of());
            searchFrom(new FleeMapSeeds(moves, pages, threats, farthest), field);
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
        boolean canStepOut = ground.moverSize() == 1 && ground.isOpen(threat.row(), threat.col());
        for (Cell entry : canStepOut ? stepsOutOf(threat) : substitutes.nearestOpen(threat)) {
            double cost = pages.at(entry.row(), entry.col()).costs.get(PageTable.indexOf(entry.row(), entry.col()));
            seed(entry, cost * (double) moves.openLength(entry.row() - threat.row(), entry.col() - threat.col()));
        }
    }

    private List<Cell> stepsOutOf(Cell barred) {
        return IntStream.range(0, moves.steps())
                .mapToObj(step -> new Cell(barred.row() + Step.down(step), barred.col() + Step.across(step)))
                .filter(next -> Step.isClear(barred.row(), barred.col(), next.row(), next.col(), passable::isOpen))
                .collect(Collectors.toList());
    }

    private void seed(Cell source, double distance) {
        checkRoom();
        search.seed(source.row(), source.col(), distance);
    }

    /** Searches again, from every refuge at once, which turns the field's steps toward them. */
    private void searchFrom(FleeMapSeeds refuges, DistanceField field) {
        refuges.find();
        search.begin(true, least);
        for (int number = 0; number < pages.count(); number++) {
            checkRoom();
            refuges.seed(pages.numbered(number), search);
        }
        spreadTo(Double.MAX_VALUE);
        refuges.moveOnWhereSafer(field);
    }

    private DistanceField trimmed(Function<NodePage, long[]> distancesOf, Set<Cell> ends) {
        long[][] distances = new long[pages.count()][];
        for (int number = 0; number < pages.count(); number++) {
            trim(pages.numbered(number));
            distances[number] = distancesOf.apply(pages.numbered(number));
        }
        return new DistanceField(pages, distances, farthest / Neighborhood.STRAIGHT, bounds, ends);
    }

    private void spreadTo(double distance) {
        while (search.mayBeat(distance * (1 + 2 * PackedNode.ROUNDING) + Double.MIN_NORMAL)) {
            checkRoom();
            search.advance(Integer.MAX_VALUE);
        }
    }

    private void checkRoom() {
        if (pages.count() > MOST_PAGES) {
            throw new MazeException("a flow field may touch as many squares of 32 x 32 cells as a map of 8192 x 8192"
                    + " has, and this one touches more; give it a shorter range");
        }
        if (!memory.growTo(search.bytes() + (flees ? (long) pages.count() * NodePage.BYTES : 0))) {
            throw new MazeException("this flow field needs more memory than is left of " + budget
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
