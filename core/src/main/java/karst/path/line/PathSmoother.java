package karst.path.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import karst.maze.Cell;
import karst.path.grid.Leg;
import karst.path.grid.PricedPath;
import org.jspecify.annotations.Nullable;

/**
 * Straightens one path into lines at any angle, a slice at a time. From each bend it draws a line to as late a cell of
 * the path as will do, found by doubling and halving, and then drops each bend that its two neighbours can do without.
 * A line will do if it is clear, and no dearer than what it replaces.
 */
public final class PathSmoother {
    /** Costs within this share of each other are equal but for rounding. */
    private static final double ROUNDING = 1e-12;

    /** Its time and the memory of its result follow the steps, which the budget does not count. */
    private static final int MOST_CELLS = 1 << 21;

    private enum Stage {
        /** Scans the line from the latest bend to the cell that is tried. */
        TRY_LINE,

        /** Adds up the steps that this line would replace. */
        PRICE_STEPS,

        /** Scans the line that would do without the last bend but one. */
        TRY_DROP,

        /** Lists the cells along the lines. */
        TRACE
    }

    /** The end of a line and the line's cost; or of one step of the path, which may be no line but a link. */
    private record Bend(Cell cell, double cost, boolean isStep) {}

    private final LineScan scan;
    private final PricedPath path;
    private final List<Cell> cells;
    private final List<Bend> bends = new ArrayList<>();
    private Stage stage = Stage.TRY_LINE;
    private @Nullable PathTracer tracer;

    // Indices of cells: the latest bend, the latest that a line from it may go to, the first that it may not, and the
    // one being tried.
    private int from;
    private int good;
    private int bad;
    private int tried;
    private boolean doubling;

    // What the line to the good cell costs, and the steps; and the steps up to the one that has been priced last.
    private double lineToGood;
    private double stepsToGood;
    private double stepsToPriced;
    private int priced;

    /** Takes a path that it {@link #suits}. */
    public PathSmoother(LineScan scan, PricedPath path) {
        this.scan = scan;
        this.path = path;
        this.cells = path.cells();
        bends.add(new Bend(cells.get(0), 0, false));
        leaveFrom(0);
        tryLineTo(cells.size() - 1);
    }

    public static boolean suits(PricedPath path) {
        return path.cells().size() > 2 && path.cells().size() <= MOST_CELLS;
    }

    /** Works for about as long as so many steps of a search take, and returns how many. */
    public int advance(int steps) {
        long allowed = (long) steps * LineScan.READS_PER_STEP;
        long reads = 0;
        while (reads < allowed && (tracer == null || !tracer.isDone())) {
            reads += switch (stage) {
                case TRY_LINE, TRY_DROP -> scan.isDone() ? concludeScan() : scan.advance(allowed - reads);
                case PRICE_STEPS -> priceStep();
                case TRACE -> Objects.requireNonNull(tracer).advance(allowed - reads);
            };
        }
        return (int) Math.min(steps, reads / LineScan.READS_PER_STEP);
    }

    /** Returns the smoothed path, once there is one. */
    public Optional<PricedPath> result() {
        if (tracer == null || !tracer.isDone()) {
            return Optional.empty();
        }
        double cost = 0;
        for (Bend bend : bends) {
            cost += bend.cost();
        }
        return Optional.of(new PricedPath(tracer.finish(), Math.min(cost, path.cost()), legs()));
    }

    private void leaveFrom(int index) {
        from = index;
        good = index + 1;
        bad = cells.size();
        doubling = true;
        stepsToGood = scan.stepCost(cells.get(index), cells.get(good));
        lineToGood = stepsToGood;
    }

    private void tryLineTo(int index) {
        stage = Stage.TRY_LINE;
        tried = index;
        priced = good;
        stepsToPriced = stepsToGood;
        scan.begin(cells.get(from), cells.get(index));
    }

    private int concludeScan() {
        boolean clear = scan.cost() < Double.POSITIVE_INFINITY;
        if (stage == Stage.TRY_DROP) {
            concludeDrop(clear);
        } else if (clear && !scan.isEveryLineShortest()) {
            stage = Stage.PRICE_STEPS;
        } else {
            concludeLine(clear);
        }
        return 1;
    }

    private int priceStep() {
        stepsToPriced += scan.stepCost(cells.get(priced), cells.get(priced + 1));
        if (++priced == tried) {
            concludeLine(isNoDearer(scan.cost(), stepsToPriced));
        }
        return scan.readsPerCell();
    }

    private void concludeLine(boolean willDo) {
        if (willDo) {
            good = tried;
            lineToGood = scan.cost();
            stepsToGood = stepsToPriced;
        } else {
            // The first try, of the whole way at once, is no part of the doubling.
            doubling &= from == 0 && tried == cells.size() - 1;
            bad = tried;
        }
        tryNextLine();
    }

    private void tryNextLine() {
        if (bad - good > 1) {
            tryLineTo(doubling ? (int) Math.min(2L * good - from, bad - 1) : (good + bad) >>> 1);
        } else {
            bends.add(new Bend(cells.get(good), lineToGood, good == from + 1));
            tryDrop();
        }
    }

    private void tryDrop() {
        if (bends.size() < 3) {
            moveOn();
        } else {
            stage = Stage.TRY_DROP;
            scan.begin(bends.get(bends.size() - 3).cell(), cells.get(good));
        }
    }

    private void concludeDrop(boolean clear) {
        int last = bends.size() - 1;
        if (clear
                && isNoDearer(
                        scan.cost(),
                        bends.get(last - 1).cost() + bends.get(last).cost())) {
            bends.remove(last);
            bends.set(last - 1, new Bend(cells.get(good), scan.cost(), false));
            tryDrop();
        } else {
            moveOn();
        }
    }

    private void moveOn() {
        if (good == cells.size() - 1) {
            stage = Stage.TRACE;
            tracer = new PathTracer(cells.get(0), legs(), scan.moves());
        } else {
            leaveFrom(good);
            tryNextLine();
        }
    }

    private List<Leg> legs() {
        List<Leg> legs = new ArrayList<>();
        for (int index = 1; index < bends.size(); index++) {
            Cell before = bends.get(index - 1).cell();
            Bend bend = bends.get(index);
            legs.add(
                    bend.isStep()
                            ? new Leg(before, bend.cell(), 1)
                            : PathTracer.lineBetween(before, bend.cell(), scan.moves()));
        }
        return List.copyOf(legs);
    }

    private static boolean isNoDearer(double cost, double other) {
        return cost <= other * (1 + ROUNDING);
    }
}
