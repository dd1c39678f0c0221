package karst.path;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Straightens one route into lines at any angle. From each bend it draws a line to as late a cell of the route as will
 * do, found by doubling and halving, and then drops each bend that its two neighbours can do without.
 */
final class Smoother {
    private final Moves moves;
    private final Ground footing;
    private final @Nullable Costs costs;
    private final Route route;

    private Smoother(Moves moves, Ground footing, @Nullable Costs costs, Route route) {
        this.moves = moves;
        this.footing = footing;
        this.costs = costs;
        this.route = route;
    }

    /** Returns the smoothed route, on ground where barred cells count as walls. */
    static Route smooth(Moves moves, Ground footing, @Nullable Costs costs, Route route) {
        return route.size() <= 2 ? route : new Smoother(moves, footing, costs, route).smooth();
    }

    private Route smooth() {
        List<Cell> cells = route.cells();
        List<Cell> bends = new ArrayList<>(List.of(cells.get(0)));
        int last = cells.size() - 1;
        int at = 0;
        while (at < last) {
            at = at == 0 && isShortcut(0, last) ? last : farthestFrom(at);
            Cell bend = cells.get(at);
            while (bends.size() >= 2 && isNeedless(bends.get(bends.size() - 2), bends.get(bends.size() - 1), bend)) {
                bends.remove(bends.size() - 1);
            }
            bends.add(bend);
        }
        return routeAlong(List.copyOf(bends));
    }

    private int farthestFrom(int index) {
        int good = index + 1;
        int bad = route.size();
        boolean doubling = true;
        while (bad - good > 1) {
            int tried = doubling ? (int) Math.min(2L * good - index, bad - 1) : (good + bad) >>> 1;
            if (isShortcut(index, tried)) {
                good = tried;
            } else {
                bad = tried;
                doubling = false;
            }
        }
        return good;
    }

    private boolean isShortcut(int first, int last) {
        Cell from = route.cells().get(first);
        Cell to = route.cells().get(last);
        if (!Sight.isSlideClear(footing, from, to)) {
            return false;
        }
        if (costs == null) {
            return true;
        }
        double stepped = 0;
        for (int index = first; index < last; index++) {
            stepped += costOf(route.cells().get(index), route.cells().get(index + 1));
        }
        return isNoDearer(costOf(from, to), stepped);
    }

    private boolean isNeedless(Cell before, Cell bend, Cell after) {
        return Sight.isSlideClear(footing, before, after)
                && isNoDearer(costOf(before, after), costOf(before, bend) + costOf(bend, after));
    }

    private static boolean isNoDearer(double cost, double other) {
        return cost <= other * (1 + Mark.ROUNDING);
    }

    private Route routeAlong(List<Cell> bends) {
        Legs.Builder legs = new Legs.Builder();
        legs.begin(bends.get(0).row(), bends.get(0).col());
        double cost = 0;
        for (int line = 1; line < bends.size(); line++) {
            Cell from = bends.get(line - 1);
            Cell to = bends.get(line);
            for (int step = 1; step <= stepsBetween(from, to); step++) {
                Cell cell = cellAlong(from, to, step);
                legs.add(cell.row(), cell.col());
            }
            cost += costOf(from, to);
        }
        return new Route(route.status(), legs.build(), Math.min(cost, route.cost()), bends);
    }

    private double costOf(Cell from, Cell to) {
        double length = Math.hypot(to.row() - from.row(), to.col() - from.col());
        if (costs == null) {
            return length;
        }
        int steps = stepsBetween(from, to);
        double sum = 0;
        for (int step = 1; step <= steps; step++) {
            Cell cell = cellAlong(from, to, step);
            sum += costs.get(cell.row(), cell.col());
        }
        return length * (sum / steps);
    }

    private int stepsBetween(Cell from, Cell to) {
        int rows = Math.abs(to.row() - from.row());
        int cols = Math.abs(to.col() - from.col());
        return moves == Moves.EIGHT ? Math.max(rows, cols) : rows + cols;
    }

    /** Returns the cell nearest to a line after so many steps along it. */
    private Cell cellAlong(Cell from, Cell to, int step) {
        int down = to.row() - from.row();
        int across = to.col() - from.col();
        int steps = stepsBetween(from, to);
        int rows = share(Math.abs(down), step, steps);
        int cols = moves == Moves.EIGHT ? share(Math.abs(across), step, steps) : step - rows;
        return new Cell(from.row() + rows * Integer.signum(down), from.col() + cols * Integer.signum(across));
    }

    private static int share(long whole, int part, int parts) {
        return (int) ((whole * part + parts / 2) / parts);
    }
}
