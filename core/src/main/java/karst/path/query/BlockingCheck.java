package karst.path.query;

import java.util.Collection;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.path.grid.CellList;
import karst.path.grid.Outcome;
import karst.path.grid.StepGraph;
import karst.path.step.SortedCells;

/** Finds out whether new walls would cut a start off, by queries that take them for occupied cells and exempt none. */
public record BlockingCheck(QuerySettings settings, Query query, SortedCells walls, SortedCells occupied) {

    public boolean blocksAny(Collection<Cell> starts, Collection<Cell> goals) {
        StepGraph graph = settings.newGraph();
        query.goals().copy(CellList.of(goals));
        for (Cell start : starts) {
            graph.occupied().set(occupied, start, query.goals());
            graph.occupied().set(graph.occupied().cells().and(walls), null, new CellList());
            if (!graph.unoccupied().isOpen(start.row(), start.col())
                    || !hasRoute(start, graph.occupied().cells())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasRoute(Cell start, SortedCells closed) {
        query.avoid(closed, start, false);
        query.answer(start);
        if (query.outcome() == Outcome.GAVE_UP) {
            query.release();
            throw new MazeException("to tell whether " + start + " would be blocked takes more memory than is left of "
                    + settings.memory() + "; raise java -Xmx or the budget");
        }
        return query.outcome() == Outcome.FOUND;
    }
}
