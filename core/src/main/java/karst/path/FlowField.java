package karst.path;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.field.LiveField;
import karst.path.grid.PricedPath;

/**
 * For every cell, how far it is to the nearest goal and which step to take, so that any number of units chase or flee
 * for the price of one search.
 *
 * <pre>{@code
 * FlowField field = finder.flowTo(List.of(hero));
 * for (Monster monster : monsters) {
 *     monster.moveTo(field.next(monster.cell()));
 * }
 * }</pre>
 *
 * <p>A mover that stands on cells that are occupied or cost infinity has a step if one takes it clear of them.
 *
 * <p>A field shows the maze and its costs as they were when it was made, or last {@linkplain #update() updated}. It
 * takes 8 bytes for each cell that it covers, 8 more to flee, and up to 8 for costs. Any cell may be asked about, in
 * constant time: a wall, or one that is outside the maze, out of reach or out of range, is infinitely far and has no
 * step. Many threads may read it while nobody updates it.
 */
public final class FlowField {
    private final LiveField field;

    FlowField(LiveField field) {
        this.field = field;
    }

    /**
     * Takes in the edits of the maze, its costs and its links, in place. Time follows the cells whose distances change.
     * But it is built again if the links have changed, if a lambda gives costs, or if it is a field to flee by; and
     * with {@link PathOptions#withNearest} all the maze's regions are looked at.
     *
     * @return this field
     * @throws karst.maze.MazeException if it outgrows its limits. It then covers no cell until it is updated again
     */
    public FlowField update() {
        field.update();
        return this;
    }

    /**
     * Builds it again for other goals or threats, in the memory that it has.
     *
     * @return this field
     * @throws karst.maze.MazeException if it outgrows its limits. It then covers no cell until it is updated again
     */
    public FlowField update(Collection<Cell> sources) {
        field.begin(sources);
        return update();
    }

    /**
     * Begins to do that a slice at a time. Until then this field covers no cell, so let units follow a second one, and
     * update the two by turns.
     */
    public FieldSearch beginUpdate(Collection<Cell> sources) {
        field.begin(sources);
        return new FieldSearch(field, this);
    }

    /** Returns the cost of the cheapest route from a cell to a goal, or from a threat to the cell. */
    public double distance(int row, int col) {
        return field.view().distance(row, col);
    }

    /**
     * Returns what the step from a cell adds to its row. That is -1, 0 or 1, but for a link, a step over a joined edge,
     * and one past the corner of a diamond.
     */
    public int rowStep(int row, int col) {
        return field.view().nextRow(row, col) - row;
    }

    /** Returns what the step from a cell adds to its column. */
    public int colStep(int row, int col) {
        return field.view().nextCol(row, col) - col;
    }

    /** Returns the cell to step to; or the same cell if its route ends there, or it is not covered. */
    public Cell next(Cell cell) {
        return new Cell(
                field.view().nextRow(cell.row(), cell.col()), field.view().nextCol(cell.row(), cell.col()));
    }

    /**
     * Returns all the steps from a cell to its goal or refuge, never smoothed. The route is partial if it only comes
     * near a goal, and unreachable if the cell is not covered.
     */
    public Route routeFrom(Cell start) {
        PricedPath path = field.view().pathFrom(start);
        return new Route(field.view().outcomeOf(path), path);
    }

    /** Returns the greatest finite {@link #distance}, or 0 if there is none. */
    public double farthest() {
        return field.view().farthest();
    }

    /**
     * Returns the smallest rectangle that holds every cell with a finite {@link #distance}, if there is such a cell.
     */
    public Optional<Area> bounds() {
        return Optional.ofNullable(field.view().bounds());
    }

    /** Returns each cell with a finite {@link #distance}, row by row. It costs those cells, and not the bounds. */
    public Stream<Cell> cells() {
        return field.view().cells();
    }
}
