package karst.path;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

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
 * <p>Goals and threats where the mover does not fit are left out.
 *
 * <p>A field is immutable, and shows the maze and its costs as they were when it was made. It takes 8 bytes for each
 * cell that it covers, 8 more to flee, and up to 8 for costs. Any cell may be asked about, in constant time: a wall, or
 * one that is outside the maze, out of reach or out of range, is infinitely far and has no step. Any thread may use
 * it.
 */
public final class FlowField {
    private final Sheets sheets;
    private final long[][] distances;
    private final double farthest;
    private final @Nullable Area bounds;

    /** Takes the steps from the sheets, and the distances from arrays of marks in the order of their numbers. */
    FlowField(Sheets sheets, long[][] distances, double farthest, @Nullable Area bounds) {
        this.sheets = sheets;
        this.distances = distances;
        this.farthest = farthest;
        this.bounds = bounds;
    }

    /** Returns the cost of the cheapest route from a cell to a goal, or from a threat to the cell. */
    public double distance(int row, int col) {
        Sheet sheet = sheetIfCovered(row, col);
        return sheet == null
                ? Double.POSITIVE_INFINITY
                : Mark.distance(distances[sheet.number][Squares.indexOf(row, col)]) / Moves.STRAIGHT;
    }

    /** Returns what the step from a cell adds to its row: -1, 0 or 1. */
    public int rowStep(int row, int col) {
        return -Step.down(stepTo(row, col));
    }

    /** Returns what the step from a cell adds to its column: -1, 0 or 1. */
    public int colStep(int row, int col) {
        return -Step.across(stepTo(row, col));
    }

    /** Returns the cell to step to; or the same cell if it is a goal or a refuge, or is not covered. */
    public Cell next(Cell cell) {
        int step = stepTo(cell.row(), cell.col());
        return step == Step.NONE ? cell : new Cell(cell.row() - Step.down(step), cell.col() - Step.across(step));
    }

    /** Returns all the steps from a cell to its goal or refuge, never smoothed; unreachable if it is not covered. */
    public Route routeFrom(Cell start) {
        return sheetIfCovered(start.row(), start.col()) == null
                ? Route.UNREACHABLE
                : sheets.trace(start.row(), start.col(), false, Route.Status.FOUND, new Legs.Builder());
    }

    /** Returns the greatest finite {@link #distance}, or 0 if there is none. */
    public double farthest() {
        return farthest;
    }

    /**
     * Returns the smallest rectangle that holds every cell with a finite {@link #distance}, if there is such a cell.
     */
    public Optional<Area> bounds() {
        return Optional.ofNullable(bounds);
    }

    /** Returns each cell with a finite {@link #distance}, row by row. It costs those cells, and not the bounds. */
    public Stream<Cell> cells() {
        Map<Integer, List<Sheet>> bands = IntStream.range(0, sheets.count())
                .mapToObj(sheets::numbered)
                .sorted(Comparator.comparingInt(sheet -> sheet.left))
                .collect(Collectors.groupingBy(sheet -> sheet.top, TreeMap::new, Collectors.toList()));
        return bands.values().stream()
                .flatMap(band -> IntStream.range(0, Squares.SIDE).boxed().flatMap(line -> cellsOf(band, line)));
    }

    private Stream<Cell> cellsOf(List<Sheet> band, int line) {
        return band.stream()
                .flatMap(sheet -> IntStream.range(line * Squares.SIDE, (line + 1) * Squares.SIDE)
                        .filter(index -> Mark.isReached(distances[sheet.number][index]))
                        .mapToObj(index -> new Cell(sheet.rowOf(index), sheet.colOf(index))));
    }

    private int stepTo(int row, int col) {
        Sheet sheet = sheetIfCovered(row, col);
        return sheet == null ? Step.NONE : Mark.step(sheet.marks[Squares.indexOf(row, col)]);
    }

    private @Nullable Sheet sheetIfCovered(int row, int col) {
        Sheet sheet = sheets.find(row, col);
        return sheet != null && Mark.isReached(distances[sheet.number][Squares.indexOf(row, col)]) ? sheet : null;
    }
}
