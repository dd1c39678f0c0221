package karst.editor.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.text.Refusal;
import karst.view.map.Areas;

/** A map's terrain costs, with undoable fills and an index of the rough cells: those whose cost is not 1. */
public final class EditableCosts {
    public static final double PLAIN = 1;

    /** The highest cost that can be painted. A file may hold any. */
    public static final int HIGHEST_PAINTED = 9;

    /** A later edit reads these cells one by one, to be able to undo itself, and more would stall the window. */
    private static final long MOST_CELLS_AT_ONCE = 1 << 22;

    private static final int SQUARE_SHIFT = 5;
    private static final int BYTES_PER_PATCH = 80;

    private final CostMap costs;
    private final ChunkedMaze rough;
    private long version;

    /** What a small rectangle held: its costs row by row, or a single one if they were all alike. */
    public static final class Patch {
        private final Area area;
        private final double[] costs;

        private Patch(CostMap map, Area area) {
            double[] each = new double[(int) Areas.cells(area)];
            boolean even = true;
            int index = 0;
            for (int row = area.top(); row <= area.bottom(); row++) {
                for (int col = area.left(); col <= area.right(); col++, index++) {
                    each[index] = map.get(row, col);
                    even &= each[index] == each[0];
                }
            }
            this.area = area;
            this.costs = even ? Arrays.copyOf(each, 1) : each;
        }

        long bytes() {
            return BYTES_PER_PATCH + (long) Double.BYTES * costs.length;
        }

        private boolean isAll(double cost) {
            return costs.length == 1 && costs[0] == cost;
        }
    }

    /** Takes ownership of some costs, which nothing else may edit from now on. */
    EditableCosts(CostMap costs) {
        this.costs = costs;
        this.rough = new ChunkedMaze(costs.getWidth(), costs.getHeight());
        costs.storedAreas().forEach(area -> restore(new Patch(costs, area)));
    }

    /** Returns the costs, unless all the ground is plain. */
    public Optional<CostMap> costs() {
        return rough.getStoredCellCount() == 0 ? Optional.empty() : Optional.of(costs);
    }

    public double costAt(int row, int col) {
        return costs.get(row, col);
    }

    /** Returns a maze whose walls are the rough cells, so that they are found from afar as any walls are. */
    public ChunkedMaze rough() {
        return rough;
    }

    /** Returns a number that grows with every edit. */
    public long version() {
        return version;
    }

    /**
     * Sets the cost of a rectangle.
     *
     * @return the rough patches that it held before; or nothing, if it had that cost already
     * @throws Refusal if it is too large; nothing has changed then
     */
    public Optional<List<Patch>> replace(Area area, double cost) {
        if (cost != PLAIN && isLarge(area)) {
            throw new Refusal("costs are stored cell by cell, so fill at most "
                    + String.format(Locale.ROOT, "%,d", MOST_CELLS_AT_ONCE) + " cells at a time");
        }
        List<Patch> before = roughPatchesIn(area);
        long alike = before.stream()
                .filter(patch -> patch.isAll(cost))
                .mapToLong(patch -> Areas.cells(patch.area))
                .sum();
        if (cost == PLAIN ? before.isEmpty() : alike == Areas.cells(area)) {
            return Optional.empty();
        }
        fill(area, cost);
        return Optional.of(before);
    }

    /** Takes back a {@link #replace}. */
    void restore(Area area, List<Patch> before) {
        fill(area, PLAIN);
        before.forEach(this::restore);
    }

    private void restore(Patch patch) {
        if (patch.costs.length == 1) {
            fill(patch.area, patch.costs[0]);
            return;
        }
        int index = 0;
        for (int row = patch.area.top(); row <= patch.area.bottom(); row++) {
            for (int col = patch.area.left(); col <= patch.area.right(); col++) {
                costs.set(row, col, patch.costs[index]);
                rough.setCell(row, col, patch.costs[index++] == PLAIN);
            }
        }
    }

    /** Sets the cost of a rectangle, and keeps nothing for undo. */
    void fill(Area area, double cost) {
        costs.fill(Areas.first(area), Areas.last(area), cost);
        rough.fill(Areas.first(area), Areas.last(area), cost == PLAIN);
        version++;
    }

    private List<Patch> roughPatchesIn(Area area) {
        return (isLarge(area) ? costs.storedAreas() : squaresOver(area))
                .stream()
                        .flatMap(square -> square.overlap(area).stream())
                        .filter(this::holdsRoughCell)
                        .map(part -> new Patch(costs, part))
                        .toList();
    }

    private boolean holdsRoughCell(Area patch) {
        long plain = (1L << Areas.width(patch)) - 1;
        return IntStream.rangeClosed(patch.top(), patch.bottom())
                .anyMatch(row -> (rough.getOpenBits(row, patch.left()) & plain) != plain);
    }

    private List<Area> squaresOver(Area area) {
        Area grid = Areas.coarse(area, SQUARE_SHIFT);
        List<Area> squares = new ArrayList<>();
        for (int row = grid.top(); row <= grid.bottom(); row++) {
            for (int col = grid.left(); col <= grid.right(); col++) {
                squares.add(Areas.square(rough, row, col, SQUARE_SHIFT));
            }
        }
        return squares;
    }

    /** A thin rectangle takes a square of memory for every 32 of its cells, so it counts as that wide. */
    private static boolean isLarge(Area area) {
        long side = 1 << SQUARE_SHIFT;
        return Math.max(side, Areas.width(area)) * Math.max(side, Areas.height(area)) > MOST_CELLS_AT_ONCE;
    }
}
