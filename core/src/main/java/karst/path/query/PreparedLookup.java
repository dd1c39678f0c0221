package karst.path.query;

import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.subgoal.EditsSincePreprocessing;
import karst.path.subgoal.Preprocessing;
import karst.path.subgoal.SubgoalSearch;
import org.jspecify.annotations.Nullable;

/** Answers a query from the cache's {@link Preprocessing}, where that is sure to be right. For one thread at a time. */
final class PreparedLookup {
    /** Beyond so many goals, one search from all of them beats a look from each. */
    private static final int MOST_GOALS = 16;

    private final NavigationCache cache;
    private final StepGraph graph;
    private final boolean allowed;
    private @Nullable SubgoalSearch search;

    PreparedLookup(NavigationCache cache, StepGraph graph, boolean allowed) {
        this.graph = graph;
        this.cache = cache;
        this.allowed = allowed;
    }

    /** Returns the prepared path, if there is one and it is a shortest one in the maze as it is now. */
    @Nullable
    PricedPath find(Cell start, CellList goals) {
        boolean suits = allowed && goals.count() <= MOST_GOALS && Preprocessing.suits(graph);
        EditsSincePreprocessing edits = suits ? cache.preprocessing() : null;
        if (edits == null || edits.hasOpenings()) {
            search = edits == null ? null : search;
            return null;
        }
        if (search == null || !search.isFor(edits.preprocessing())) {
            search = new SubgoalSearch(edits.preprocessing(), graph.moves());
        }
        PricedPath path = search.find(start, goals);
        if (path == null) {
            return null;
        }
        boolean isClear =
                graph.occupied().isEmpty() ? edits.allows(path) : path.cells().isEveryStep(graph);
        return isClear ? path : null;
    }
}
