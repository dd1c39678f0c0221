package karst.path.field;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.EditCursor;
import karst.path.grid.StepGraph;
import karst.path.step.SortedCells;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one flow field up with its sources and with the edits of its graph: by a {@link FieldRepair} where that will
 * do, and else by building it again. While it is being built, and after that has failed, it covers no cell.
 */
public final class LiveField {
    /** What a field's steps lead to. */
    public enum Aim {
        GOALS,
        GOALS_OR_NEAREST,
        SAFETY
    }

    /** What a field takes besides its pages and the items of its queue. */
    private static final int BYTES = 10_000;

    private final FieldBuilder builder;
    private final StepGraph graph;
    private final SortedCells occupied;
    private final Aim aim;
    private final DistanceField empty;
    private @Nullable FieldRepair repair;

    private List<Cell> sources = List.of();
    private EditCursor edits;
    private @Nullable DistanceField built;

    public LiveField(FieldBuilder builder, SortedCells occupied, Aim aim) {
        this.builder = builder;
        this.graph = builder.graph;
        this.occupied = occupied;
        this.aim = aim;
        this.empty = new DistanceField(graph, new NodePages(graph), null, Set.of());
        this.edits = new EditCursor(graph);
    }

    public DistanceField view() {
        return built != null ? built : empty;
    }

    /** Forgets the field, and any work on it. The next {@link #advance} begins one for some goals or threats. */
    public void begin(Collection<Cell> cells) {
        cells.forEach(graph.ground()::checkInside);
        sources = List.copyOf(cells);
        built = null;
        builder.stop();
    }

    /**
     * Builds on for about so many steps, and tells whether there is a field. At the end it takes in the edits
     * meanwhile.
     */
    public boolean advance(int steps) {
        if (built == null && steps > 0) {
            guarded(() -> {
                if (builder.schedule.isDone()) {
                    scheduleBuilding();
                }
                builder.schedule.advance(steps);
                if (built != null) {
                    takeInEdits();
                }
            });
        }
        return built != null;
    }

    /** Makes it the field of the graph as it is now. */
    public void update() {
        if (built != null && !graph.hasComputedCosts()) {
            catchUp();
        } else {
            guarded(this::buildAgain);
        }
    }

    /** Builds it at once for some goals or threats, and with another range. */
    public void build(Collection<Cell> cells, double range) {
        begin(cells);
        builder.limitTo(range);
        update();
    }

    /** Tells whether there are edits that it has not taken in. */
    public boolean hasNews() {
        return edits.hasNews();
    }

    /** Takes those in. Unlike {@link #update}, it takes lambdas to give the answers that they gave. */
    public void catchUp() {
        if (built == null || edits.hasNews()) {
            guarded(built != null ? this::takeInEdits : this::buildAgain);
        }
    }

    /** Returns the steps that all its work has taken. */
    public long steps() {
        return builder.schedule.steps();
    }

    /** Returns about how much memory it holds. It reserves that only while it works. */
    public long bytes() {
        return BYTES + builder.search.bytes() + builder.pages.spareBytes() + (repair == null ? 0 : NodePage.BYTES);
    }

    /** The user's code may throw, and so may a limit, in the middle of a step. */
    private void guarded(Runnable work) {
        boolean sound = false;
        try {
            work.run();
            sound = true;
        } finally {
            built = sound ? built : null;
            if (!sound || built != null) {
                builder.stop();
            }
        }
    }

    private void scheduleBuilding() {
        edits = new EditCursor(graph);
        graph.occupied().set(occupied, null, CellList.of(sources));
        if (aim == Aim.SAFETY) {
            built = builder.awayFrom(sources);
        } else {
            builder.beginToward(sources, aim == Aim.GOALS_OR_NEAREST);
            builder.schedule.once(() -> built = builder.field());
        }
    }

    private void buildAgain() {
        builder.stop();
        scheduleBuilding();
        builder.schedule.finish();
    }

    private void takeInEdits() {
        if (edits.hasNews() && !(canRepair() && repair(edits.poll()))) {
            buildAgain();
        }
    }

    private boolean canRepair() {
        return aim != Aim.SAFETY
                && graph.stepCosts() == null
                && !edits.haveLinksChanged()
                && (aim == Aim.GOALS || builder.keepsSubstitutes(sources));
    }

    private boolean repair(List<Area> changed) {
        repair = repair != null ? repair : new FieldRepair(graph, builder.pages, builder.tree);
        for (int number = 0; number < builder.pages.count(); number++) {
            builder.pages.numbered(number).touched = false;
        }
        builder.exits.hide();
        builder.search.begin(true, graph.least());
        boolean isWorthIt = repair.takeIn(changed, builder.search);
        builder.schedule.spend(repair.work());
        if (isWorthIt) {
            builder.resumeToward(sources);
            builder.schedule.finish();
            built = builder.field();
        }
        return isWorthIt;
    }
}
