package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import karst.actors.store.GridInternals;
import karst.maze.Area;

/** Draws a grid with a character for each cell. */
public final class GridText {
    /** A debugger calls toString unasked, so a giant grid must get a quick answer. */
    private static final long MOST_CELLS = 1 << 26;

    private GridText() {}

    /** Returns a line for each row, with a space or the first character of the occupant's name for each cell. */
    public static String of(Grid<?> grid, Function<Object, String> names) {
        List<Location> occupied = grid.getOccupiedLocations();
        Span rows = Span.of(
                grid.getNumRows(), occupied.stream().mapToInt(Location::getRow).summaryStatistics());
        Span cols = Span.of(
                grid.getNumCols(), occupied.stream().mapToInt(Location::getCol).summaryStatistics());
        if ((double) rows.size() * (double) cols.size() > MOST_CELLS) {
            return rows.size() + " rows of " + cols.size() + " cells, of which " + occupied.size() + " are occupied\n";
        }
        return draw(grid, rows, cols, names, ' ', ' ');
    }

    /** Returns the same for an area, with a dot for an empty cell and # for the wall of a maze. */
    public static String mapOf(Grid<?> grid, Area area, Function<Object, String> names) {
        Span rows = new Span(area.top(), 1L + area.bottom() - area.top());
        Span cols = new Span(area.left(), 1L + area.right() - area.left());
        return draw(grid, rows, cols, names, '.', GridInternals.of(grid).isMaze() ? '#' : '.');
    }

    private static String draw(
            Grid<?> grid, Span rows, Span cols, Function<Object, String> names, char empty, char invalid) {
        StringBuilder text = new StringBuilder();
        for (long row = rows.first(); row < rows.first() + rows.size(); row++) {
            for (long col = cols.first(); col < cols.first() + cols.size(); col++) {
                Location cell = new Location((int) row, (int) col);
                boolean isValid = grid.isValid(cell);
                Object occupant = isValid ? grid.get(cell) : null;
                String name = occupant == null ? "" : String.valueOf(names.apply(occupant));
                text.appendCodePoint(!name.isEmpty() ? name.codePointAt(0) : isValid ? empty : invalid);
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The rows or columns to draw: all of them or, if there is no bound, those from 0 or before to the last in use. */
    private record Span(long first, long size) {
        static Span of(int bound, IntSummaryStatistics used) {
            if (bound >= 0 || used.getCount() == 0) {
                return new Span(0, Math.max(0, bound));
            }
            long first = Math.min(0, used.getMin());
            return new Span(first, used.getMax() - first + 1);
        }
    }
}
