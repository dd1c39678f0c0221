package karst.path.query;

import karst.path.grid.ClearanceView;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.hierarchy.ContractionHierarchy;
import karst.path.subgoal.EditsSincePreprocessing;
import karst.path.subgoal.Preprocessing;

/**
 * Prepares a finder: labels the regions of its maze, and then builds the engine that suits its graph. What was prepared
 * before serves meanwhile, unless the budget cannot hold both.
 */
public final class FinderPreparation {
    private final QuerySettings settings;
    private final NavigationCache cache;
    private final TerrainCache terrain;
    private final ClearanceView ground;
    private final Schedule schedule = new Schedule();
    private long labeledVersion;
    private boolean succeeded;

    public FinderPreparation(QuerySettings settings) {
        this.settings = settings;
        this.cache = settings.cache();
        this.terrain = settings.terrain();
        this.ground = settings.ground();
        schedule.once(this::labelRegions);
        schedule.once(this::prepareEngine);
    }

    public Schedule schedule() {
        return schedule;
    }

    public boolean succeeded() {
        return succeeded;
    }

    private void labelRegions() {
        ConnectedRegions known = cache.regions();
        long mostBytes = ConnectedRegions.shareOf(settings.memory());
        if (!ConnectedRegions.suits(ground.rule()) || (known != null && known.isExact())) {
            return;
        }
        if (ConnectedRegions.canLabel(ground, ground.whole(), mostBytes)) {
            ConnectedRegions labels = new ConnectedRegions(ground, ground.whole(), mostBytes);
            labeledVersion = ground.version();
            schedule.repeat(() -> labelOn(labels));
        } else {
            cache.keepRegions(null);
        }
    }

    /** If edits spoil the labels, a query that needs some makes them. */
    private boolean labelOn(ConnectedRegions labels) {
        if (!ground.changesSince(labeledVersion).stream().allMatch(labels::takeIn)) {
            return false;
        }
        labeledVersion = ground.version();
        schedule.spend((long) labels.advance(Schedule.STEPS_PER_ROUND) * Schedule.WORK_PER_STEP);
        boolean hasEnded = labels.isComplete() || labels.isTooLarge();
        if (hasEnded) {
            cache.keepRegions(labels.isComplete() ? labels : null);
        }
        return !hasEnded;
    }

    private void prepareEngine() {
        StepGraph graph = settings.newGraph();
        if (graph.hasComputedCosts()) {
            return;
        }
        if (Preprocessing.suits(graph) && terrain.pricedCells(graph) != null) {
            terrain.keepHierarchy(null);
            prepareSubgoals();
            return;
        }
        ContractionHierarchy known = terrain.hierarchy();
        if (known != null) {
            known.catchUpIn(schedule);
        }
        schedule.once(this::prepareHierarchy);
    }

    private void prepareSubgoals() {
        EditsSincePreprocessing known = cache.preprocessing();
        succeeded = known != null && known.isNone();
        if (!succeeded) {
            long version = ground.version();
            Preprocessing.build(ground, settings.memory(), schedule, built -> {
                cache.keepPreprocessing(new EditsSincePreprocessing(built, ground, version));
                succeeded = true;
            });
            retryWithout(known != null, () -> cache.keepPreprocessing(null), this::prepareSubgoals);
        }
    }

    private void prepareHierarchy() {
        ContractionHierarchy known = terrain.hierarchy();
        succeeded = known != null && known.wasWhole();
        if (!succeeded) {
            ContractionHierarchy.build(settings.newGraph(), settings.memory(), schedule, built -> {
                terrain.keepHierarchy(built);
                succeeded = true;
            });
            retryWithout(known != null, () -> terrain.keepHierarchy(null), this::prepareHierarchy);
        }
    }

    private void retryWithout(boolean hasOld, Runnable dropOld, Runnable retry) {
        schedule.once(() -> {
            if (!succeeded && hasOld) {
                dropOld.run();
                retry.run();
            }
        });
    }
}
