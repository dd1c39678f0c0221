package karst.path.query;

import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.hierarchy.ContractionHierarchy;
import karst.path.hierarchy.HierarchySearch;
import karst.path.jps.PricedCells;
import karst.path.step.Neighborhood;
import karst.path.subgoal.EditsSincePreprocessing;
import karst.path.subgoal.OverlaySearch;
import karst.path.subgoal.Preprocessing;
import org.jspecify.annotations.Nullable;

/** Answers a query from what has been prepared, where that is sure to be right. For one thread at a time. */
final class PreparedLookup {
    static final long NEVER = Long.MAX_VALUE;

    /** Beyond so many goals, one search from all of them beats a look from each. */
    private static final int MOST_GOALS = 16;

    /** No query works on a repair for longer: about two milliseconds. */
    private static final int MOST_REPAIR_STEPS = 1 << 15;

    // Among terrain, a search expands about the square of the distance in cells, divided by this. Where it jumps, it
    // takes about as long as so many steps for each unit of the distance, and each jump point as long as so many.
    private static final int DISTANCE_SQUARED_PER_STEP = 4;
    private static final int STEPS_PER_DISTANCE = 2;
    private static final int STEPS_PER_JUMP_POINT = 3;

    private final NavigationCache cache;
    private final TerrainCache terrain;
    private final StepGraph graph;
    private final boolean allowed;
    private @Nullable OverlaySearch subgoals;
    private @Nullable HierarchySearch hierarchy;

    PreparedLookup(QuerySettings settings, StepGraph graph, boolean allowed) {
        this.graph = graph;
        this.cache = settings.cache();
        this.terrain = settings.terrain();
        this.allowed = allowed && !graph.hasComputedCosts();
    }

    /** Catches up with edits for no more than so many steps, nor for longer than a search might take. */
    int catchUp(Cell start, CellList goals, int mostSteps) {
        if (!suits(goals)) {
            return 0;
        }
        ContractionHierarchy known = terrain.hierarchy();
        if (known != null) {
            return known.canServe() ? 0 : known.catchUp(Math.min(mostSteps, effortOfSearch(start, goals)));
        }
        EditsSincePreprocessing edits = preprocessing();
        return edits == null || edits.canServe()
                ? 0
                : searchOf(edits).catchUp(edits, Math.min(mostSteps, effortOfSearch(start, goals)));
    }

    /**
     * Returns for how many steps a search should try first, or NEVER. A look in a hierarchy takes about as long for a
     * near goal as for a far one, and longer than a few jumps do.
     */
    long headStart(Cell start, CellList goals) {
        if (!suits(goals)) {
            return NEVER;
        }
        HierarchySearch search = hierarchySearch();
        if (search == null) {
            return 0;
        }
        long effort = search.effortFrom(start) * goals.count();
        if (terrain.pricedCells(graph) != null) {
            return effort / STEPS_PER_JUMP_POINT;
        }
        return effortOfSearch(start, goals) < effort / 2 ? 2 * effort : 0;
    }

    /** Returns the prepared path, if there is one and it is a cheapest one in the maze as it is now. */
    @Nullable
    PricedPath find(Cell start, CellList goals) {
        HierarchySearch search = hierarchySearch();
        return search != null ? search.find(start, goals, graph) : findOnPlainGround(start, goals);
    }

    private boolean suits(CellList goals) {
        return allowed && goals.count() > 0 && goals.count() <= MOST_GOALS;
    }

    private int effortOfSearch(Cell start, CellList goals) {
        long distance =
                goals.leastDistance(start.row(), start.col(), graph.rule().metric()) / Neighborhood.STRAIGHT;
        long steps = terrain.pricedCells(graph) != null
                ? distance * STEPS_PER_DISTANCE
                : distance * distance / DISTANCE_SQUARED_PER_STEP;
        return (int) Math.min(steps + 1, MOST_REPAIR_STEPS);
    }

    private @Nullable HierarchySearch hierarchySearch() {
        ContractionHierarchy known = terrain.hierarchy();
        if (hierarchy != null && (known == null || !hierarchy.isFor(known))) {
            hierarchy = null;
        }
        if (known == null || !known.canServe() || graph.isStartBarred()) {
            return null;
        }
        hierarchy = hierarchy != null ? hierarchy : new HierarchySearch(known);
        return hierarchy;
    }

    private @Nullable EditsSincePreprocessing preprocessing() {
        return Preprocessing.suits(graph) && terrain.pricedCells(graph) != null ? cache.preprocessing() : null;
    }

    private OverlaySearch searchOf(EditsSincePreprocessing edits) {
        if (subgoals == null || !subgoals.isFor(edits.preprocessing())) {
            subgoals = new OverlaySearch(edits.preprocessing(), graph.moves());
        }
        return subgoals;
    }

    private @Nullable PricedPath findOnPlainGround(Cell start, CellList goals) {
        EditsSincePreprocessing edits = preprocessing();
        if (edits == null || !edits.canServe()) {
            subgoals = edits == null ? null : subgoals;
            return null;
        }
        PricedPath path = searchOf(edits).find(start, goals, edits);
        if (path == null) {
            return null;
        }
        boolean isClear =
                graph.occupied().isEmpty() ? edits.allows(path) : path.cells().isEveryStep(graph);
        PricedCells priced = terrain.pricedCells(graph);
        return isClear
                        && priced != null
                        && priced.leaveCheapest(path, goals, graph.rule().metric())
                ? path
                : null;
    }
}
