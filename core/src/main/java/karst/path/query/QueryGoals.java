package karst.path.query;

import java.util.Collection;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.path.grid.CellList;

/**
 * What a query is to reach.
 *
 * @param lister adds the goals to a list. Those of an area depend on the links, so it is asked for each search
 * @param areExempt whether a route may end on occupied cells
 */
public record QueryGoals(Consumer<CellList> lister, boolean areExempt) {
    public static QueryGoals of(Collection<Cell> cells) {
        return new QueryGoals(list -> cells.forEach(cell -> list.add(cell.row(), cell.col())), true);
    }

    /** Replaces the content of a list by the goals. */
    public void listIn(CellList list) {
        list.clear();
        lister.accept(list);
    }
}
