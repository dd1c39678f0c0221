package karst.path;

import karst.maze.Area;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Decides which cells a search should aim at: the goals that may be within reach, or failing those the cells nearest to
 * them. It can be asked to look harder, as a search drags on or fails.
 *
 * <p>At first it uses only the {@link Regions} that happen to be known. Next it has the whole maze labelled. Where that
 * cannot be done, or costs bar cells that those labels know nothing of, it labels ever larger windows around the start
 * and the goals. That finds a locked room, which no search from outside it could do in a giant world.
 */
final class Survey {
    /** How hard it can be asked to look. */
    static final int MOST_EFFORT = 5;

    private static final int FIRST_RADIUS = 32;

    /** Labelling so many cells by their costs takes about as long as expanding one. */
    private static final int BARRED_CELLS_PER_STEP = 32;

    private final Atlas atlas;
    private final Ground footing;
    private final @Nullable Costs costs;
    private final boolean settles;
    private final Cells targets = new Cells();
    private final Nearest nearest;
    private Route.Status promise = Route.Status.UNREACHABLE;

    /** Labels of the whole maze that know the barred cells, and the version of the maze and costs that they show. */
    private @Nullable Regions barredRegions;

    private long barredVersion;

    Survey(Atlas atlas, Ground footing, PathOptions options) {
        this.atlas = atlas;
        this.footing = footing;
        this.costs = options.costs();
        this.settles = options.nearest();
        this.nearest = new Nearest(atlas.moves(), targets);
    }

    /** Returns the cells to aim at. If any of them can be reached, the cheapest route to one is the answer. */
    Cells targets() {
        return targets;
    }

    /**
     * Returns the status of a route to the targets. If there are none, it is the answer; but then GAVE_UP may yield to
     * more effort.
     */
    Route.Status promise() {
        return promise;
    }

    /** Returns after how many steps a search should have it look harder: when that is cheap beside them. */
    long patience(int effort) {
        boolean giant = footing.cellCount() > Regions.MOST_CELLS;
        if (effort == MOST_EFFORT || (!giant && footing.hasBars())) {
            return Long.MAX_VALUE;
        }
        // A computed maze and barred cells are slow to label, and a step by costs is quicker than a jump.
        int doublings = (giant && footing.maze().getBackground().isPresent() ? 6 : 0)
                + (footing.hasBars() ? 4 : 0)
                + (costs != null ? 5 : 0);
        return 1L << (3 * effort + (giant ? 8 + doublings : 18));
    }

    /** Hears that a search took so many steps to fail, and sees to it that not many more do. */
    void noteFailure(long steps) {
        atlas.noteFailure(steps);
        if (costs instanceof StoredCosts && costs.mayBar() && steps >= footing.cellCount() / BARRED_CELLS_PER_STEP) {
            labelWithBars();
        }
    }

    /** Chooses the targets for an open start. */
    void look(Cell start, Cells goals, int effort) {
        Regions labels = labelsOfWhole(effort);
        int radius = effort == 0 ? 0 : FIRST_RADIUS << (2 * (effort - 1));
        if (effort > 0 && labels == null) {
            Regions around = windowAround(start.row(), start.col(), radius);
            boolean shutIn = around != null && around.labelOf(start.row(), start.col()) != Regions.OUTSIDE;
            if (!shutIn) {
                // Many goals share the work of one.
                lookInWindows(start, goals, (int) (radius / Math.sqrt(goals.count())));
                return;
            }
            labels = around;
        }
        lookIn(labels, start, goals);
    }

    private @Nullable Regions labelsOfWhole(int effort) {
        if (!footing.hasBars()) {
            return effort > 0 ? atlas.exactRegions() : atlas.regions();
        }
        if (costs instanceof ComputedCosts || barredVersion != footing.versionWithBars()) {
            barredRegions = null;
        }
        if (barredRegions == null && effort == MOST_EFFORT) {
            labelWithBars();
        }
        return barredRegions == null && effort == 0 ? atlas.regions() : barredRegions;
    }

    private void labelWithBars() {
        barredRegions = Regions.of(footing, footing.whole());
        barredVersion = footing.versionWithBars();
    }

    private void lookIn(@Nullable Regions labels, Cell start, Cells goals) {
        int home = labels == null ? Regions.OUTSIDE : labels.labelOf(start.row(), start.col());
        nearest.clear();
        for (int goal = 0; goal < goals.count(); goal++) {
            int row = goals.row(goal);
            int col = goals.col(goal);
            if (footing.isOpen(row, col) && (labels == null || labels.labelOf(row, col) == home)) {
                targets.add(row, col);
            }
        }
        if (isDecided(goals)) {
            return;
        }
        for (int goal = 0; labels != null && goal < goals.count(); goal++) {
            nearest.lookAround(goals.row(goal), goals.col(goal), labels, home);
        }
        promise = labels == null ? Route.Status.GAVE_UP : Route.Status.PARTIAL;
    }

    private void lookInWindows(Cell start, Cells goals, int radius) {
        nearest.clear();
        for (int goal = 0; goal < goals.count(); goal++) {
            int row = goals.row(goal);
            int col = goals.col(goal);
            if (footing.isOpen(row, col)) {
                Regions window = windowAround(row, col, radius);
                if (window == null || window.labelOf(row, col) == window.labelOf(start.row(), start.col())) {
                    targets.add(row, col);
                }
            }
        }
        if (isDecided(goals)) {
            return;
        }
        boolean sawAll = true;
        for (int goal = 0; goal < goals.count() && sawAll; goal++) {
            Regions window = windowAround(goals.row(goal), goals.col(goal), radius);
            sawAll = window != null;
            if (window != null) {
                nearest.lookAround(goals.row(goal), goals.col(goal), window, window.labelOf(start.row(), start.col()));
            }
        }
        promise = Route.Status.PARTIAL;
        if (!sawAll || nearest.distance() > radius * Moves.STRAIGHT) {
            promise = Route.Status.GAVE_UP;
            targets.clear();
        }
    }

    /** Makes the promise, unless the nearest cells have yet to be found. */
    private boolean isDecided(Cells goals) {
        promise = targets.count() > 0 ? Route.Status.FOUND : Route.Status.UNREACHABLE;
        return targets.count() > 0 || !settles || goals.count() == 0;
    }

    private @Nullable Regions windowAround(int row, int col, int radius) {
        return Regions.of(
                footing,
                new Area(
                        Math.max(row - radius, 0),
                        Math.max(col - radius, 0),
                        (int) Math.min((long) row + radius, footing.height() - 1),
                        (int) Math.min((long) col + radius, footing.width() - 1)));
    }
}
