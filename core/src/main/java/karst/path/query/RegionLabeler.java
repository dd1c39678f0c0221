package karst.path.query;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.MoverCosts;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.ReachableRegions;
import karst.path.grid.StepGraph;
import karst.path.jps.JumpPointSearch;
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * Provides one query with {@link ConnectedRegions}, at ever higher levels of effort, a slice at a time.
 *
 * <p>Level 0 is whatever is cached. Each further one labels larger windows around the start and the goals. That finds a
 * locked room, which no search from outside it could do in a giant world. Once the want of labels has cost as much as
 * labelling the whole maze does, it does that instead, and caches the result.
 */
final class RegionLabeler {
    private static final int LAST_LEVEL = 5;
    private static final int FIRST_RADIUS = 32;

    /** Labelling so many cells by their costs takes about as long as expanding one. */
    private static final int BARRED_CELLS_PER_STEP = 32;

    private final QuerySettings settings;
    private final NavigationCache cache;
    private final StepGraph graph;
    private final ClearanceView passable;
    private final CellList goals;
    private final long mostBytes;

    private Cell start = new Cell(0, 0);
    private int level;
    private long wasted;
    private boolean wholeHasFailed;

    /** Labels that hold all that the mover can reach, and so serve every goal. */
    private @Nullable ConnectedRegions common;

    /** Whether those belong to a cache, so that this must not change them. */
    private boolean borrowed;

    /** Failing those, a window around each goal. */
    private final List<ConnectedRegions> windows = new ArrayList<>();

    private long windowBytes;

    // The labels being made, and whether those are of the whole maze, and know of barred cells.
    private @Nullable ConnectedRegions pending;
    private Subject subject = Subject.WHOLE;
    private boolean barred;

    private enum Subject {
        WHOLE,
        START,
        GOAL
    }

    RegionLabeler(QuerySettings settings, StepGraph graph, CellList goals) {
        this.settings = settings;
        this.cache = settings.cache();
        this.graph = graph;
        this.passable = graph.passable();
        this.goals = goals;
        this.mostBytes = ConnectedRegions.shareOf(settings.memory());
    }

    /** Begins at level 0, which is ready at once. */
    void begin(Cell from) {
        forget();
        start = from;
        wasted = 0;
        wholeHasFailed = false;
        ConnectedRegions known = mayShareBars() ? settings.terrain().regionsAt(graph.version()) : null;
        common = known != null ? known : cache.regions();
        borrowed = true;
        barred = known != null;
        boolean isFinal = common != null && common.isExact() && barred == passable.hasBars();
        level = isFinal || !ConnectedRegions.suits(graph.rule()) ? LAST_LEVEL : 0;
    }

    /** Drops the labels, which leaves every goal without any. */
    void forget() {
        common = null;
        pending = null;
        windows.clear();
        windowBytes = 0;
    }

    /** Hears of steps that better labels might have saved, and tells whether labelling the whole maze is now due. */
    boolean addWastedSteps(long steps) {
        wasted += steps;
        boolean due = (passable.hasBars() && !lacksPlainLabels())
                ? wasted >= passable.cellCount() / BARRED_CELLS_PER_STEP && mayShareBars()
                : cache.addWastedSteps(steps) >= passable.cellCount() / NavigationCache.CELLS_LABELED_PER_STEP;
        return due && level < LAST_LEVEL && canLabelWhole();
    }

    /** Returns after how many steps a search should ask for the next level: when that is cheap beside them. */
    long stepsBeforeNextLevel() {
        boolean giant = passable.cellCount() > ConnectedRegions.MOST_CELLS;
        if (level == LAST_LEVEL || (!giant && passable.isBarredByCosts())) {
            return Long.MAX_VALUE;
        }
        // A computed maze and barred cells are slow to label, and a step by costs is quicker than a jump.
        int doublings = (giant && passable.maze().getBackground().isPresent() ? 6 : 0)
                + (passable.isBarredByCosts() ? 4 : 0)
                + (JumpPointSearch.suits(graph) ? 0 : 5);
        return 1L << (3 * level + (giant ? 8 + doublings : 18));
    }

    /**
     * Begins the next level, and tells whether there is one.
     *
     * @param changing whether the maze is changing. Small windows then come first, since few edits can spoil them
     */
    boolean beginNextLevel(boolean changing) {
        if (level == LAST_LEVEL) {
            return false;
        }
        forget();
        long side = 2L * radiusAt(level + 1);
        long windowCells = Math.min(side, passable.width()) * Math.min(side, passable.height());
        boolean due = addWastedSteps(windowCells / NavigationCache.CELLS_LABELED_PER_STEP);
        boolean whole = (due && !(changing && windowCells < passable.cellCount() / 16))
                || windowCells >= passable.cellCount() / 4
                || level + 1 == LAST_LEVEL;
        whole &= canLabelWhole();
        borrowed = false;
        barred = passable.hasBars() && !(whole && lacksPlainLabels());
        level += barred == passable.hasBars() ? 1 : 0;
        label(whole ? Subject.WHOLE : Subject.START);
        return true;
    }

    boolean isReady() {
        return pending == null;
    }

    /** Works for up to so many steps, and returns how many. */
    int advance(int steps) {
        ConnectedRegions labels = pending;
        int spent = labels == null ? 0 : labels.advance(steps);
        if (labels != null && labels.isComplete()) {
            pending = null;
            finish(labels);
        } else if (labels != null && labels.isTooLarge()) {
            if (subject == Subject.WHOLE && !barred) {
                cache.keepRegions(null);
            }
            skip();
        }
        return spent;
    }

    /** Gives up the labels that are being made, and goes on to smaller ones if there are any. */
    void skip() {
        Subject failed = subject;
        forget();
        if (failed == Subject.WHOLE) {
            wholeHasFailed = true;
            level = Math.max(level, 1);
            barred = passable.hasBars();
            label(Subject.START);
        }
    }

    /** Keeps the labels safe through an edit, or tells that they are lost. */
    @SuppressWarnings("ReferenceEquality")
    boolean takeIn(Area changed) {
        boolean safe = common == null || (borrowed ? barred || common == cache.regions() : common.takeIn(changed));
        return safe
                && (pending == null || pending.takeIn(changed))
                && windows.stream().allMatch(window -> window.takeIn(changed));
    }

    /** Returns the labels that tell of a goal and the start, if there are any. */
    @Nullable
    ConnectedRegions labelsFor(int goal) {
        return windows.isEmpty() ? common : windows.get(goal);
    }

    /** Returns how far from each goal the labels know every cell of the start's region. */
    long knownRadius() {
        if (common != null) {
            return Long.MAX_VALUE;
        }
        return windows.isEmpty() ? -1 : goalRadius() * Neighborhood.STRAIGHT;
    }

    long bytes() {
        return windowBytes
                + (pending == null ? 0 : pending.bytes())
                + (common == null || borrowed ? 0 : common.bytes());
    }

    private void finish(ConnectedRegions labels) {
        if (subject == Subject.WHOLE) {
            level = barred == passable.hasBars() ? LAST_LEVEL : level;
            common = labels;
            share(labels);
        } else if (subject == Subject.START
                && !new ReachableRegions(labels, start, graph.links()).contains(ConnectedRegions.OUTSIDE)) {
            common = labels;
        } else {
            if (subject == Subject.GOAL) {
                windows.add(labels);
                windowBytes += labels.bytes();
            }
            if (windows.size() < goals.count()) {
                label(Subject.GOAL);
            }
        }
    }

    private void share(ConnectedRegions labels) {
        borrowed = !barred || (labels.isExact() && mayShareBars());
        if (!barred) {
            cache.keepRegions(labels);
        } else if (borrowed) {
            settings.terrain().keepRegions(graph.version(), labels);
        }
    }

    private void label(Subject next) {
        subject = next;
        Area area = switch (next) {
            case WHOLE -> passable.whole();
            case START -> windowAround(start.row(), start.col(), radiusAt(level));
            case GOAL -> windowAround(goals.row(windows.size()), goals.col(windows.size()), goalRadius());
        };
        ClearanceView view = barred ? passable : cache.ground();
        if (ConnectedRegions.canLabel(view, area, mostBytes)) {
            pending = new ConnectedRegions(view, area, mostBytes);
        } else {
            forget();
        }
    }

    private boolean canLabelWhole() {
        return !wholeHasFailed
                && !cache.isTooLargeToLabel()
                && ConnectedRegions.canLabel(passable, passable.whole(), mostBytes);
    }

    /** Tells whether labels with barred cells would be the same for other queries, until the next edit. */
    private boolean mayShareBars() {
        MoverCosts costs = graph.costs();
        return costs != null
                && passable.isBarredByCosts()
                && graph.occupied().isEmpty()
                && !costs.source().isComputed()
                && !costs.isStartBarred();
    }

    /**
     * Tells whether only occupied cells are barred, and labels without them, which every query can use, are lacking.
     */
    private boolean lacksPlainLabels() {
        return !graph.occupied().isEmpty() && !passable.isBarredByCosts() && cache.regions() == null;
    }

    private static int radiusAt(int level) {
        return FIRST_RADIUS << (2 * (level - 1));
    }

    /** Many goals share the work of one. */
    private int goalRadius() {
        return (int) (radiusAt(level) / Math.sqrt(goals.count()));
    }

    private Area windowAround(int row, int col, int radius) {
        return passable.around(new Area(row, col, row, col), radius);
    }
}
