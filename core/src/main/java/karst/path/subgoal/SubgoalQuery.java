package karst.path.subgoal;

import karst.path.grid.CellList;

/** A shortest-path query on a {@link SubgoalGraph}. One instance serves query after query, on one thread. */
sealed interface SubgoalQuery permits HubLabelQuery, CoreQuery {
    long NONE = Long.MAX_VALUE / 4;

    /**
     * Returns the length of the shortest route from a start to a goal through corners, if it is below a bar; else NONE.
     *
     * @param entries link the start to corners
     * @param exits link corners to the goals
     * @param goals what a query that searches may aim at; one that looks the answer up has no need of them
     */
    long cross(PackedEdges entries, PackedEdges exits, CellList goals, long bar);

    /** Returns which of the exits that route takes. */
    int exit();

    /** Adds that route's corners to a list, from the exit back to the entry. */
    void traceBack(CellList route);
}
