package karst.editor.search;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import karst.editor.document.MapDocument;
import karst.editor.document.Placements;
import karst.io.Failures;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.FlowField;
import karst.path.PathFinder;
import karst.path.Route;
import karst.view.map.GridTopology;
import org.jspecify.annotations.Nullable;

/**
 * Computes flow fields in the background. A field cannot be made a slice at a time, so it is made on another
 * thread, from a copy of the map. One is made at a time; of those requested meanwhile only the latest follows, and the
 * last one that was finished stays visible, so a drag neither flickers nor piles up work.
 */
public final class FlowFieldWorker {
    private final Executor executor;
    private @Nullable Request pending;
    private @Nullable CompletableFuture<Result> running;
    private boolean stillWanted;
    private @Nullable Result result;
    private @Nullable String failure;

    /**
     * A finished field.
     *
     * @param field its distances and steps
     * @param topology how the cells were joined when it was made
     * @param route where it leads from the start
     * @param polyline that route, to draw
     */
    public record Result(FlowField field, GridTopology topology, Route route, RoutePolyline polyline) {}

    private record Request(MapDocument document, MoverSettings mover, Pins pins, FieldDirection direction) {
        Supplier<Result> onCopy() {
            ChunkedMaze maze = ChunkedMaze.copyOf(document.maze());
            Optional<CostMap> costs = document.terrain().costs().map(CostMap::copyOf);
            Placements placed = document.placements();
            GridTopology topology = mover.topologyOf(document);
            return () -> {
                PathFinder finder = mover.finderOn(maze, costs, placed).avoiding(placed.occupied());
                FlowField field = direction.compute(finder, maze, pins.goals());
                Route route = field.routeFrom(pins.start());
                return new Result(field, topology, route, RoutePolyline.of(route, topology));
            };
        }
    }

    public FlowFieldWorker(Executor executor) {
        this.executor = executor;
    }

    /** Runs a job on a thread that does not keep the program alive. */
    public static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "karst-edit-field");
        thread.setDaemon(true);
        thread.start();
    }

    /** Requests a field, in place of any request that has not begun. */
    public void request(MapDocument document, MoverSettings mover, Pins pins, FieldDirection direction) {
        pending = new Request(document, mover, pins, direction);
    }

    /** Discards the field, and any that is being computed. */
    public void discard() {
        pending = null;
        stillWanted = false;
        result = null;
        failure = null;
    }

    /** Collects a finished field, and begins the next. It never blocks. */
    public void poll() {
        if (running != null && running.isDone()) {
            if (stillWanted) {
                collect(running);
            }
            running = null;
        }
        if (running == null && pending != null) {
            running = begin(pending);
            pending = null;
            stillWanted = true;
        }
    }

    public boolean isBusy() {
        return pending != null || running != null;
    }

    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** Returns why the last field could not be made, as a phrase. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    private CompletableFuture<Result> begin(Request request) {
        try {
            return CompletableFuture.supplyAsync(request.onCopy(), executor);
        } catch (OutOfMemoryError noRoomForCopy) {
            return CompletableFuture.failedFuture(noRoomForCopy);
        }
    }

    private void collect(CompletableFuture<Result> finished) {
        try {
            result = finished.join();
            failure = null;
        } catch (CompletionException failed) {
            result = null;
            failure = Failures.explain(failed.getCause() == null ? failed : failed.getCause());
        }
    }
}
